// What the player has chosen so far, and the moves still open. No rules and no DOM:
// everything follows from the list of legal moves.

/** @import { Move } from "./notation.js" */

/**
 * @typedef {object} Choice
 * @property {string | null} card The lifted hand card.
 * @property {string[]} picked The table cards tapped; a pile counts as all of its cards.
 */

/**
 * @typedef {object} Outlook
 * @property {Set<string>} usable Table cards that some move still open would touch.
 * @property {Set<string>} selected Those picked, and those that every move still open needs.
 * @property {Move[]} offers The takes and builds to show, in their fixed order.
 * @property {Move | null} trail
 */

/** How many offers the bar holds. Its fourth place is Trail's alone, so that Trail never appears
 * where a take just was. */
export const ROOM = 3;

/** @type {Choice} */
export const NOTHING = { card: null, picked: [] };

/**
 * Lifts a hand card, or lowers it. Table cards that were tapped first stay picked.
 * @param {Choice} choice @param {string} card @returns {Choice}
 */
export function lift(choice, card) {
  if (choice.card === card) return NOTHING;
  return { card, picked: choice.card ? [] : choice.picked };
}

/**
 * Picks a loose card or a pile, or puts it back.
 * @param {Choice} choice @param {string[]} cards @returns {Choice}
 */
export function toggle({ card, picked }, cards) {
  const others = picked.filter((each) => !cards.includes(each));
  return { card, picked: others.length < picked.length ? others : [...picked, ...cards] };
}

/**
 * @param {Choice} choice
 * @param {Move[]} moves
 * @param {boolean} complete Whether `moves` is every legal move; if not, nothing is forced.
 * @returns {Outlook}
 */
export function outlook({ card, picked }, moves, complete) {
  const open = moves.filter((move) => move.card === card && holds(move, picked));
  const forced = complete ? (open[0]?.cards ?? []) : [];
  const selected = new Set([
    ...picked,
    ...forced.filter((each) => open.every((move) => move.cards.includes(each))),
  ]);
  // A partial move is offered only once it is exactly what is selected.
  const exact = (/** @type {Move} */ move) => move.cards.length === selected.size;
  const offers = open
    .filter((move) => move.kind !== "trail")
    .filter((move) => exact(move) || !open.some((other) => extends_(other, move)))
    .sort((a, b) => Number(exact(b)) - Number(exact(a)) || byOutcome(a, b));
  return {
    usable: new Set(open.flatMap((move) => move.cards)),
    selected,
    offers,
    trail: open.find((move) => move.kind === "trail") ?? null,
  };
}

/**
 * The offers that get a button of their own: one of each outcome before a second of any.
 * @param {Move[]} offers
 */
export function foremost(offers) {
  const firsts = offers.filter((move) => offers.find((m) => sameOutcome(m, move)) === move);
  const shown = new Set([...new Set([...firsts, ...offers])].slice(0, ROOM));
  return offers.filter((move) => shown.has(move));
}

/** @param {Move} move @param {string[]} cards */
const holds = (move, cards) => cards.every((card) => move.cards.includes(card));

/** @param {Move} a @param {Move} b */
const sameOutcome = (a, b) => a.kind === b.kind && a.value === b.value;

/** @param {Move} larger @param {Move} move */
const extends_ = (larger, move) =>
  larger.cards.length > move.cards.length && sameOutcome(larger, move) && holds(larger, move.cards);

/** Takes, then builds by value; larger first. The order says nothing of which is best.
 * @param {Move} a @param {Move} b */
const byOutcome = (a, b) =>
  a.value - b.value || b.cards.length - a.cards.length || a.text.localeCompare(b.text, "en");
