// The state of one player's choosing: what is lifted and picked, and any reason being shown.
// It asks the server only on a crowded table, or for the reason behind a refusal.

import { explain } from "../lib/words.js";
import { readMove } from "./notation.js";
import { lift, NOTHING, outlook, toggle } from "./picker.js";
import { nearHand } from "./scene.js";
import { wordsOf } from "./words.js";

/** @import { Move } from "./notation.js" */
/** @import { Choice, Outlook } from "./picker.js" */
/** @import { Choices } from "#answers" */
/** @import { Scene } from "./scene.js" */

/** @typedef {Outlook & {choice: Choice, moves: Move[], reason: string}} Picking */
/** @typedef {(selection: {card: string, cards: string[]}) => Promise<Choices>} Ask */

/** @param {Ask} ask @param {() => void} changed */
export function createChooser(ask, changed) {
  /** @type {Scene} */
  let scene;
  /** @type {Map<string, Move>} */
  let known = new Map();
  let choice = NOTHING;
  let reason = "";

  /** @param {string[]} texts */
  function learn(texts) {
    for (const text of texts) known.set(text, readMove(text));
  }

  /** @param {unknown} refusal */
  function refuse(refusal) {
    reason = explain(refusal, scene.rules.family);
    changed();
  }

  /** The server's word on the present selection, or null if the player has moved on. */
  async function consult() {
    const [asked, legal] = [choice, scene.legal];
    const current = () => choice === asked && scene.legal === legal;
    try {
      const answer = await ask({ card: asked.card ?? "", cards: asked.picked });
      return current() ? answer : null;
    } catch (error) {
      if (current()) refuse(error);
      return null;
    }
  }

  /** @param {Choice} next */
  async function set(next) {
    choice = next;
    reason = "";
    const refusal = next.card && stuck(next.card) && scene.legal?.no_trail?.[next.card];
    if (refusal) return refuse(refusal);
    changed();
    if (!next.card || scene.legal?.complete !== false) return;
    const answer = await consult();
    if (!answer) return;
    learn(answer.moves);
    changed();
  }

  /** Whether a hand card has no legal move. @param {string} card */
  const stuck = (card) =>
    Boolean(scene.legal?.complete) &&
    scene.view.stage !== "call" &&
    ![...known.values()].some((move) => move.card === card);

  return {
    stuck,
    refuse,
    set,
    /** @param {string} card */
    lift: (card) => set(lift(choice, card)),
    /** @param {string[]} cards */
    toggle: (cards) => set(toggle(choice, cards)),

    /** A card lifted early stays lifted while the others play. @param {Scene} next */
    follow(next) {
      const same = scene && JSON.stringify(scene.legal) === JSON.stringify(next.legal);
      scene = same ? { ...next, legal: scene.legal } : next;
      if (!same) {
        known = new Map();
        learn(next.legal?.moves ?? []);
        choice = { card: choice.card, picked: [] };
        reason = "";
      }
      if (choice.card && !nearHand(next).includes(choice.card)) choice = NOTHING;
    },

    /** @param {Move["kind"]} kind */
    async whyNot(kind) {
      if (kind !== "trail") {
        const refusal = (await consult())?.refusals[kind];
        if (refusal) refuse(refusal);
        return;
      }
      const refusal = scene.legal?.no_trail?.[choice.card ?? ""];
      if (refusal) return refuse(refusal);
      reason = wordsOf(scene)("table.trailAlone");
      changed();
    },

    /** @returns {Picking} */
    picking() {
      const moves = [...known.values()];
      return { ...outlook(choice, moves, Boolean(scene.legal?.complete)), choice, moves, reason };
    },
  };
}
