// The cards that stand for each game.

import { card, cardBack } from "../art/card.js";
import { h } from "../lib/dom.js";

/** @type {Record<string, string>} */
const EMBLEMS = {
  cassino: "10D",
  "cassino-21": "2S",
  "cassino-royal": "QH",
  seep: "KS",
  "seep-baazi": "9S",
  "seep-30": "AS",
  scopone: "7D",
  scopa: "JD",
};

/** @param {string} preset */
export function emblem(preset) {
  return h("span.emblem", { "aria-hidden": true }, card(EMBLEMS[preset]));
}

/** @param {(string | null)[]} codes null is a card face down */
export function fan(codes) {
  const cards = codes.map((code, place) => {
    const vars = { "--place": place - (codes.length - 1) / 2 };
    return h("span", { vars }, code ? card(code) : cardBack());
  });
  return h("span.fan", { "aria-hidden": true }, cards);
}
