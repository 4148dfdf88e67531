// The turns of a deal so far, each with the piles that it met. No DOM and no words.

import { rankOf, readMove } from "./notation.js";

/** @import { Move } from "./notation.js" */
/** @import { View } from "./scene.js" */

/**
 * @typedef {object} Turn
 * @property {number} seat
 * @property {Move} move
 * @property {{value: number, cards: string[]}[]} piles As they lay before the move.
 * @property {boolean} swept Whether it cleared the floor.
 * @property {string} [by] "clock" or "fault" if the table made the move, and not its player.
 */

/** In every game that has piles, a card in one counts its rank. @param {string[]} cards */
const worth = (cards) => cards.reduce((sum, card) => sum + rankOf(card), 0);

/** @param {Pick<View, "loose" | "piles">} view */
const lyingOn = ({ loose, piles }) => loose.length + piles.flatMap(({ cards }) => cards).length;

/**
 * What players call a move: a build may start a pile, raise it, fix it or add to it.
 * @param {Move} move @param {Turn["piles"]} piles
 * @returns {Move["kind"] | "raise" | "fix" | "add" | "buildFixed"}
 */
export function outcomeOf(move, piles) {
  if (move.kind !== "build") return move.kind;
  const met = piles.filter(({ cards }) => move.cards.includes(cards[0]));
  if (met.some(({ value }) => value !== move.value)) return "raise";
  if (met.some(({ value, cards }) => worth(cards) > value)) return "add";
  if (worth([move.card, ...move.cards]) === move.value) return "build";
  return met.length ? "fix" : "buildFixed";
}

/** Whether the move makes a pile whose value can no longer change. @param {Turn} turn */
export const fixesPile = ({ move, piles }) =>
  move.kind === "build" &&
  outcomeOf(move, piles) !== "add" &&
  worth([move.card, ...move.cards]) > move.value;

/** A move that is about to be made in this view.
 * @param {View} view @param {number} seat @param {Move} move @returns {Turn} */
export const nextTurn = (view, seat, move) => ({
  seat,
  move,
  piles: view.piles,
  swept: move.kind === "take" && move.cards.length === lyingOn(view),
});

/**
 * The turns that led to this view, oldest first. Those that were `seen` being made know more than
 * any read back from it, and they stay while the table lies empty between deals.
 * @param {View} view @param {Turn[]} seen
 */
export function turnsLeadingTo(view, seen) {
  const same = String(seen.map(({ move }) => move.text)) === String(view.moves.map((m) => m.move));
  return same || (view.stage === "over" && !view.moves.length) ? [...seen] : readBack(view);
}

/** @param {View} view @returns {Turn[]} */
function readBack(view) {
  const moves = view.moves.map(({ move }) => readMove(move));
  /** @param {Move} move How many more cards lie on the floor after it. */
  const added = ({ kind, cards }) => (kind === "take" ? -cards.length : Number(kind !== "call"));
  let lying = lyingOn(view) - moves.reduce((sum, move) => sum + added(move), 0);
  /** @type {Turn["piles"]} */
  let piles = [];
  return moves.map((move, index) => {
    lying += added(move);
    const swept = move.kind === "take" && lying === 0;
    const turn = { seat: view.moves[index].seat, move, piles, swept };
    piles = piles.filter(({ cards }) => !move.cards.includes(cards[0]));
    if (move.kind === "build") piles.push({ value: move.value, cards: [move.card, ...move.cards] });
    return turn;
  });
}
