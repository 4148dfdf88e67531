// The reserved bar: the outcomes on offer, or whose turn it is.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { constraint } from "./choice-words.js";
import { foremost, ROOM } from "./picker.js";
import { smallCards } from "./pieces.js";
import { isPlaying } from "./scene.js";
import { label, offerSentence, turnSentence, wordsOf } from "./words.js";

/** @import { Move } from "./notation.js" */
/** @import { Picking } from "./chooser.js" */
/** @import { Scene } from "./scene.js" */

/**
 * @typedef {object} Handlers
 * @property {(move: Move) => void} choose
 * @property {(kind: Move["kind"]) => void} whyNot
 */

const UNSPOKEN = { "aria-hidden": true };

/**
 * @param {Scene} scene @param {Picking} picking @param {Handlers} on
 * @returns {(HTMLElement | false)[]}
 */
export function actionButtons(scene, { moves, choice, offers, trail }, on) {
  const t = wordsOf(scene);
  const calls = moves.filter(({ kind }) => kind === "call");
  if (calls.length) return calls.map((move) => offer(scene, move, on.choose));
  if (!scene.legal || !choice.card) {
    return [
      h(
        "p.turn",
        { dataset: { yours: Boolean(scene.legal) } },
        h("b", {}, turnSentence(scene)),
        scene.legal && h("span", {}, constraint(scene, moves) || t("table.pickCard")),
        isPlaying(scene) && scene.you.seat === null && h("span", {}, t("table.watching")),
      ),
    ];
  }
  const shown = foremost(offers);
  /** @type {Move["kind"][]} */
  const kinds = scene.rules.pile_values.length ? ["take", "build"] : ["take"];
  const missing = kinds
    .filter((kind) => choice.picked.length && !offers.some((move) => move.kind === kind))
    .slice(0, ROOM - shown.length);
  /** @param {Move["kind"]} kind */
  const refused = (kind) =>
    h(
      "button.offer.refused",
      {
        dataset: { refused: kind },
        onclick: () => on.whyNot(kind),
      },
      h("b", UNSPOKEN, t(`word.${kind}`)),
      h("span", UNSPOKEN, t("table.whyNot")),
      h("span.sr-only", {}, t(`table.whyNot.${kind}`)),
    );
  const room = [11, 7, 4][shown.length + missing.length - 1];
  return [
    h(
      "div.offers",
      {},
      shown.map((move) => offer(scene, move, on.choose, room)),
      missing.map(refused),
      offers.length > shown.length &&
        h(
          "button.offer.more",
          { onclick: () => openAll(scene, offers, on.choose) },
          icon("more"),
          h("span", {}, t("table.more")),
        ),
      !shown.length && !missing.length && h("p.nothing", {}, t("table.nothingToTake")),
    ),
    trail ? offer(scene, trail, on.choose) : refused("trail"),
  ];
}

/** Stands in the bar while a move waits for the network. @param {Scene} scene */
export function unsent(scene) {
  const t = wordsOf(scene);
  return h("p.turn", {}, h("b", {}, t("table.unsent")), h("span", {}, t("table.unsentWhy")));
}

/** @param {Scene} scene @param {Move} move @param {Handlers["choose"]} choose @param {number} [room] */
function offer(scene, move, choose, room) {
  return h(
    "button.offer",
    {
      dataset: { move: move.text, kind: move.kind },
      onclick: () => choose(move),
    },
    h("b", UNSPOKEN, label(scene, move)),
    h("span.sr-only", {}, offerSentence(scene, move)),
    move.kind !== "call" &&
      smallCards(move.kind === "trail" ? [move.card] : move.cards, room, scene.view.piles),
  );
}

/** @param {Scene} scene @param {Move[]} offers @param {Handlers["choose"]} choose */
function openAll(scene, offers, choose) {
  const t = wordsOf(scene);
  const sheet = openSheet({
    title: t("table.allMoves"),
    body: h(
      "div.all-offers",
      {},
      h("p.muted", {}, t("table.narrow")),
      offers.map((move) =>
        offer(scene, move, () => {
          sheet.close();
          choose(move);
        }),
      ),
    ),
  });
}
