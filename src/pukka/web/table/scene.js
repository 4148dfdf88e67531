// What the board draws, in the shape that the server sends it, and simple questions about it.

import { botName } from "../art/avatars.js";
import { list, t } from "../lib/i18n.js";

/** @typedef {import("#answers").ShownRules} Rules */
/** @typedef {import("#answers").ViewData} View */
/** @typedef {import("#answers").PileData} Pile */
/** @typedef {import("#answers").ScoreData} Sheet */
/** @typedef {{seat: number, move: string, by?: string, deal_over?: boolean}} Step */
/** @typedef {import("#answers").Scene & Setting} Scene */

/**
 * @typedef {object} Setting
 * @property {Rules} rules
 * @property {{name: string | null, bot: string | null, face?: string | null, stand_in?: string | null}[]} seats
 * @property {number[]} [waiting] Seats that are still reading the score sheet.
 * @property {string[][]} [hands] Every seat's cards, to draw them face up.
 * @property {number} [bottom] The seat drawn nearest; by default the view's own.
 */

/** A table in play, and not a lesson or a review.
 * @param {Scene} scene @returns {scene is import("./session.js").Playing} */
export const isPlaying = (scene) => "standing" in scene;

/** Where the seats are drawn, clockwise from the nearest, by number of players. */
const PLACES = [
  ["near", "far"],
  ["near", "left", "right"],
  ["near", "left", "far", "right"],
];

/** @param {Scene} scene */
export const nearSeat = (scene) => scene.bottom ?? scene.view.seat ?? 0;

/** @param {Scene} scene @param {number} seat */
export const sideOf = (scene, seat) => seat % scene.rules.sides;

/** The sides, the nearest first. @param {Scene} scene */
export const sidesOf = (scene) =>
  Array.from({ length: scene.rules.sides }, (_, step) => sideOf(scene, nearSeat(scene) + step));

/** 0 for the nearest side, then 1 and 2: a side's colour. @param {Scene} scene @param {number} seat */
export const teamOf = (scene, seat) => sidesOf(scene).indexOf(sideOf(scene, seat));

/** @param {Scene} scene @param {number} seat */
export function placeOf(scene, seat) {
  const count = scene.seats.length;
  const ahead = (seat - nearSeat(scene)) * (scene.rules.clockwise ? 1 : -1);
  return PLACES[count - 2][(ahead + count) % count];
}

/** The seat that keeps a side's winnings. @param {Scene} scene @param {number} side */
export const keeperOf = (scene, side) =>
  sideOf(scene, nearSeat(scene)) === side ? nearSeat(scene) : side;

/** @param {Scene} scene @param {number} seat */
export function seatName(scene, seat) {
  const { name, bot } = scene.seats[seat] ?? {};
  return name ?? (bot ? botName(bot, seat) : t("table.emptySeat"));
}

/** A seat's name, or "You". @param {Scene} scene @param {number} seat */
export const who = (scene, seat) =>
  seat === scene.view.seat ? t("common.you") : seatName(scene, seat);

/** @param {Scene} scene @param {number} side */
export function sideName(scene, side) {
  if (scene.seats.length === scene.rules.sides) return who(scene, side);
  const own = scene.view.seat;
  if (own !== null) return t(sideOf(scene, own) === side ? "table.us" : "table.them");
  return list([side, side + scene.rules.sides].map((seat) => seatName(scene, seat)));
}

/** @param {Scene} scene @param {string} card */
export const valueOfCard = (scene, card) => scene.rules.values[card.slice(0, -1)] ?? 0;

/** How a pile's cards lie, and whether it is fixed. @param {Scene} scene @param {Pile} pile */
export const shapeOf = (scene, pile) =>
  scene.piles[scene.view.piles.findIndex(({ value }) => value === pile.value)];

/** Table cards as the piles and the loose cards that they are.
 * @template {{cards: string[]}} P @param {P[]} lying @param {string[]} cards */
export function itemsOf(lying, cards) {
  const piles = lying.filter((pile) => cards.includes(pile.cards[0]));
  return { piles, loose: cards.filter((card) => !piles.some((pile) => pile.cards.includes(card))) };
}

/** The cards in the nearest hand, if they may be seen. @param {Scene} scene */
export const nearHand = (scene) => scene.hands?.[nearSeat(scene)] ?? scene.view.hand;

/** @param {Scene} scene */
export const lastCards = ({ view }) =>
  view.stock === 0 && view.hand_sizes.some(Boolean) && Math.max(...view.hand_sizes) <= 4;

/** Whether this player is at a score sheet, with no cards in play.
 * @param {import("./session.js").Playing} state */
export const betweenDeals = ({ status, waiting, you }) =>
  status === "over" || (you.seat === null ? waiting.length > 0 : waiting.includes(you.seat));

/**
 * The moment of a play: the card lies on the table beside what it will touch.
 * @param {Scene} scene @param {number} seat @param {string} card @returns {Scene}
 */
export function withCardLaid(scene, seat, card) {
  const without = (/** @type {string[]} */ cards) => cards.filter((each) => each !== card);
  const { view } = scene;
  return {
    ...scene,
    legal: null,
    hands: scene.hands?.map(without),
    view: {
      ...view,
      hand: without(view.hand),
      loose: [...view.loose, card],
      hand_sizes: view.hand_sizes.map((size, each) => size - Number(each === seat)),
    },
  };
}

/** The scene with every hand face down. @param {Scene} scene @returns {Scene} */
export const withHandHidden = (scene) => ({
  ...scene,
  legal: null,
  hands: undefined,
  view: { ...scene.view, hand: [] },
});

/**
 * The table between two deals: no hands, and no cards but these.
 * @param {Scene} scene @param {string[]} loose @param {string[][]} captured @returns {Scene}
 */
export function cleared(scene, loose = [], captured = []) {
  const { view } = scene;
  const hand_sizes = view.hand_sizes.map(() => 0);
  const empty = { hand: [], piles: [], moves: [], call: null, to_move: null, stock: 0 };
  return {
    ...scene,
    legal: null,
    piles: [],
    hands: undefined,
    view: { ...view, ...empty, loose, captured, hand_sizes, stage: "over", redeals: 0 },
  };
}
