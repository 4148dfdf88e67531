// The banner: the one place where the table speaks. It has room of its own between the floor and
// the action bar, so that it covers nothing, and it says only the most pressing thing.

import { fill, h } from "../lib/dom.js";
import { pace } from "../lib/settings.js";
import { announce } from "../lib/sheet.js";
import { runningSum } from "./choice-words.js";
import { createLastMove } from "./last-moves.js";
import { speech } from "./words.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Picking } from "./chooser.js" */
/** @import { Picture } from "./drawing.js" */

/** @typedef {{body: Child, actions?: Child, tone?: "good" | "warn"}} Note */

/** Milliseconds at normal speed that a proclamation stays. */
const PROCLAIMED = 2200;

export function createBanner() {
  const element = h("div.message");
  const lastMove = createLastMove();
  /** Oldest first. @type {Map<string, HTMLElement>} */
  const notes = new Map();
  /** @type {Record<"refusal" | "sum" | "proclaimed" | "said" | "last", HTMLElement | null>} */
  const lines = { refusal: null, sum: null, proclaimed: null, said: null, last: null };
  /** @type {Picture["turns"] | undefined} */
  let turns;
  /** Who "you" are, which changes when a phone is passed round. @type {number | null} */
  let seat = null;

  function draw() {
    const { refusal, sum, proclaimed, said, last } = lines;
    const first = refusal ?? [...notes.values()].at(-1) ?? sum ?? proclaimed ?? said ?? last;
    if (first !== element.firstChild) fill(element, first);
  }

  return {
    element,

    /** @param {string} key @param {Note | null} note */
    note(key, note) {
      notes.delete(key);
      if (note) {
        const { body, actions, tone } = note;
        const words = h("div.note-body", {}, body);
        const answers = actions ? h("div.note-actions", {}, actions) : null;
        notes.set(
          key,
          h("div.note.paper", { "data-note": key, "data-tone": tone }, words, answers),
        );
        announce(words.textContent ?? "");
      }
      draw();
    },

    /** @param {string | null} text */
    say(text) {
      if ((text ?? "") === (lines.said?.textContent ?? "")) return;
      lines.said = text ? h("p.note.paper", {}, text) : null;
      if (text) announce(text);
      draw();
    },

    /** News of the deal, for a moment. @param {string} title @param {string} [detail] */
    proclaim(title, detail) {
      const news = h("p.proclaimed", {}, h("b", {}, title), detail && h("span", {}, detail));
      lines.proclaimed = news;
      announce(speech([title, detail]));
      draw();
      const end = () => {
        if (lines.proclaimed === news) lines.proclaimed = null;
        draw();
      };
      setTimeout(end, PROCLAIMED * Math.max(pace(), 0.8));
    },

    /** @param {Picture} picture @param {Picking} picking */
    mark(picture, picking) {
      const sum = runningSum(picture.scene, picking);
      lines.sum = sum ? h("p.sum", {}, sum) : null;
      lines.refusal = picking.reason
        ? h("p.note.paper", { "data-refusal": true, "data-tone": "warn" }, picking.reason)
        : null;
      if (turns !== picture.turns || seat !== picture.scene.view.seat) {
        [turns, seat] = [picture.turns, picture.scene.view.seat];
        lines.last = lastMove(picture);
        if (picture.laid) lines.proclaimed = null;
      }
      draw();
    },
  };
}
