// Lays out a card from the shapes in deck.svg. Each card has two faces, and css/cards.css shows
// the one that suits its size: the classic face, or one that is nearly all index.

import { h, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { cardName } from "../lib/words.js";
import { loadShapes } from "./shapes.js";

/** @type {Record<string, string>} */
const COURTS = { J: "jack", Q: "queen", K: "king" };

const [LEFT, MIDDLE, RIGHT] = [36, 50, 64];

/** @type {(...rows: number[]) => number[][]} */
const pairs = (...rows) => rows.flatMap((y) => [LEFT, RIGHT].map((x) => [x, y]));

/** @type {(...rows: number[]) => number[][]} */
const singles = (...rows) => rows.map((y) => [MIDDLE, y]);

/** @type {Record<string, number[][]>} the centre of each pip, on a card of 100 by 140 */
const PIPS = {
  2: singles(38, 102),
  3: singles(36, 70, 104),
  4: pairs(30, 110),
  5: [...pairs(30, 110), ...singles(70)],
  6: pairs(30, 70, 110),
  7: [...pairs(32, 70, 108), ...singles(51)],
  8: [...pairs(32, 70, 108), ...singles(51, 89)],
  9: [...pairs(27, 55, 85, 113), ...singles(70)],
  10: [...pairs(26, 57, 83, 114), ...singles(41.5, 98.5)],
};

await loadShapes("deck.svg");

/**
 * @param {string} code such as "10D"
 * @param {object} [extras]
 * @param {number} [extras.points] What the card scores, shown if the player wants it.
 * @param {boolean} [extras.small] It will never want the classic face, which costs far more.
 */
export function card(code, { points, small } = {}) {
  const [rank, suit] = [code.slice(0, -1), code.slice(-1)];
  const faces = [!small && classicFace(rank, suit), smallFace(rank, suit)];
  return h(
    "span.card",
    { dataset: { card: code, suit }, role: "img", "aria-label": cardName(code) },
    svg("svg", { viewBox: "0 0 100 140" }, faces),
    points ? h("span.card-points", { dataset: { points } }) : null,
  );
}

export function cardBack() {
  return h("span.card.back", { role: "img", "aria-label": t("card.back") });
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function classicFace(rank, suit) {
  const half = () => [
    rank in COURTS && [COURTS[rank], `emblem-${suit}`].map((id) => shape(id, 50, 70, 1)),
    shape(`rank-${rank}`, 14.5, 18, 0.82),
    shape(`suit-${suit}`, 14, 39.5, 0.68),
  ];
  const pipSize = Number(rank) < 4 ? 1.3 : Number(rank) < 7 ? 1 : 0.84;
  return svg(
    "g.card-classic",
    {},
    half(),
    svg("g", { transform: "rotate(180 50 70)" }, half()),
    PIPS[rank]?.map(([x, y]) => shape(`suit-${suit}`, x, y, y > 70 ? -pipSize : pipSize)),
    rank === "A" && [shape("rosette", 50, 70, 1), shape(`suit-${suit}`, 50, 69.5, 1.85)],
    rank in COURTS && [shape("belt", 50, 70, 1), shape(`suit-${suit}`, 50, 70, 0.52)],
  );
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function smallFace(rank, suit) {
  return svg(
    "g.card-small",
    {},
    rank in COURTS ? shape(COURTS[rank], 65, 141, 1.22) : shape(`suit-${suit}`, 67, 106, 2.5),
    shape(`rank-${rank}`, rank === "10" ? 25 : 23, 28, 1.45),
    svg("g.card-corner-suit", {}, shape(`suit-${suit}`, 22, 70, 1.5)),
  );
}

/**
 * @param {string} id
 * @param {number} x
 * @param {number} y
 * @param {number} scale negative turns it upside down
 */
function shape(id, x, y, scale) {
  return svg("use", { href: `#deck-${id}`, transform: `translate(${x} ${y}) scale(${scale})` });
}
