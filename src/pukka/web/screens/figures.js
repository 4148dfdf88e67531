// The pictures in the how-to-play.

import { card } from "../art/card.js";
import { icon } from "../art/icons.js";
import { entryText } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { hasMessage } from "../lib/i18n.js";

/** @import { Translate } from "../lib/i18n.js" */
/** @import { Example } from "./guides.js" */
/** @import { Rules } from "./presets.js" */

/** @type {Record<string, string[] | undefined>} for the kinds of prize in which any card counts */
const PICTURES = { most: ["4H", "7C", "JD"], best: ["7C", "7H", "7S"], all: ["AH", "9S", "10D"] };

/**
 * A hand and a table, with the cards of one move lifted.
 * @param {Example} shown
 * @param {Translate} say
 */
export function example({ name, hand, table, move }, say) {
  const used = move.split(" ");

  /** @param {string} item a card, or a pile in the game's notation */
  function piece(item) {
    const [, value, cards = item] = /^\[(\d+) (.*) @/.exec(item) ?? [];
    const codes = cards.split(" ");
    return h(
      "span.piece-shown",
      { class: codes.some((code) => used.includes(code)) && "used" },
      codes.map((code) => card(code)),
      value && h("b", {}, value),
    );
  }

  /** @type {(label: string, text: string) => HTMLElement} */
  const group = (label, text) =>
    h("div", {}, h("small", {}, say(label)), h("div", {}, text.match(/\[.*?\]|\S+/g)?.map(piece)));

  return h(
    "figure.example",
    { dataset: { hand, table, move } },
    h("div.baize", {}, group("guide.yourHand", hand), icon("chevron"), group("guide.table", table)),
    h("figcaption", {}, say(`example.${name}`)),
  );
}

/**
 * One row of a game's scoring, all of it from the rules but the words.
 * @param {Rules["scoring"][number]} prize
 * @param {Rules} rules
 * @param {Translate} say
 */
export function scoreRow(prize, rules, say) {
  const { item, kind, cards } = prize;
  const { first_sweep_points: first, last_sweep_points: last } = rules.options;
  const note = `score.${item}.note`;
  const alike = kind === "sweep" && first === prize.points && last === prize.points;
  const noted = !alike && [note, `${note}@${rules.family}`].some(hasMessage);
  const shown = cards ? sample(cards) : PICTURES[kind];
  return h(
    "li.entry",
    {},
    h(
      "span.score-cards",
      { "aria-hidden": true },
      shown?.map((code) => card(code)) ?? icon("sweep"),
    ),
    entryText(say(`score.${item}`), noted && say(note, { first, last })),
    h("span.figure", {}, figure(prize, rules)),
  );
}

/** The first, the middle and the last. @param {string[]} cards */
function sample(cards) {
  return [...new Set([cards[0], cards[cards.length >> 1], cards[cards.length - 1]])];
}

/**
 * @param {Rules["scoring"][number]} prize
 * @param {Rules} rules
 */
function figure({ kind, points, cards }, { card_points, values }) {
  if (kind === "sweep_card") return `${values.A}–${values.K}`;
  const singly = new Set(kind === "each" ? cards?.map((code) => card_points[code]) : []);
  return String(singly.size === 1 ? [...singly][0] : points);
}
