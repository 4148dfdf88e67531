// Moves, piles and the whole table in the players' own words, for the eye and for the ear.

import { list, loadMessages, t, tFor } from "../lib/i18n.js";
import { cardName } from "../lib/words.js";
import { isPlaying, itemsOf, nearHand, shapeOf, sideName, sidesOf, who } from "./scene.js";
import { pointsOf, talliesOf, tallySentence } from "./standing.js";
import { outcomeOf } from "./turns.js";

/** @import { Move } from "./notation.js" */
/** @import { Pile, Scene } from "./scene.js" */
/** @import { Turn } from "./turns.js" */

await loadMessages("table");

/** The message function for this game's own words. @param {Scene} scene */
export const wordsOf = (scene) => tFor(scene.rules.family, scene.rules.name);

/** "Take", "Build 10", "Fix 12". @param {Scene} scene @param {Move} move */
export const label = (scene, move) =>
  wordsOf(scene)(`table.do.${outcomeOf(move, scene.view.piles)}`, { value: move.value });

/** "Take: four of clubs and five of diamonds". @param {Scene} scene @param {Move} move */
export function offerSentence(scene, move) {
  const cards = move.kind === "trail" ? [move.card] : move.cards;
  return cards.length ? `${label(scene, move)}: ${touched(scene, cards)}` : label(scene, move);
}

/** "took", "built 10". @param {Scene} scene @param {Turn} turn */
export const deed = (scene, { move, piles }) =>
  wordsOf(scene)(`table.did.${outcomeOf(move, piles)}`, { value: move.value });

/**
 * "Asha took four of clubs and five of diamonds with nine of hearts."
 * @param {Scene} scene @param {Turn} turn
 */
export function moveSentence(scene, turn) {
  const t = wordsOf(scene);
  const { seat, move, piles } = turn;
  const sentence = t(`table.said.${move.kind}`, {
    name: doer(scene, seat),
    deed: deed(scene, turn),
    card: move.card && cardName(move.card),
    cards: touched(scene, move.cards, piles),
  });
  return speech([excuse(turn), sentence]);
}

/** Why the table made this move for its player, if it did. @param {Turn} turn */
export const excuse = ({ by }) => (by === "clock" || by === "fault") && t(`table.by.${by}`);

/** The subject of a past deed, which Hindi marks. @param {Scene} scene @param {number} seat */
export function doer(scene, seat) {
  const name = who(scene, seat);
  if (name === t("table.emptySeat")) return t("table.byFormer");
  return wordsOf(scene)(seat === scene.view.seat ? "table.byYou" : "table.by", { name });
}

/** "Fixed pile of 12". @param {Scene} scene @param {Pile} pile */
export const pileTitle = (scene, pile) =>
  wordsOf(scene)(shapeOf(scene, pile).fixed ? "table.fixedPile" : "table.pile", {
    value: pile.value,
  });

/** @param {Scene} scene @param {Pile} pile */
export const ownersSentence = (scene, pile) =>
  wordsOf(scene)("table.owners", { names: list(pile.owners.map((seat) => who(scene, seat))) });

/** @param {Scene} scene @param {Pile} pile */
export const pileSentence = (scene, pile) =>
  `${pileTitle(scene, pile)}: ${spoken(pile.cards)}. ${ownersSentence(scene, pile)}`;

/** Whose turn it is, or what the table waits for. @param {Scene} scene */
export function turnSentence(scene) {
  const t = wordsOf(scene);
  const { to_move, stage } = scene.view;
  if (to_move === null) return "";
  if (scene.waiting?.length) {
    return t("table.waitingFor", { names: list(scene.waiting.map((seat) => who(scene, seat))) });
  }
  if (to_move === scene.view.seat) {
    return t(stage === "call" ? "table.yourCall" : "table.yourTurn");
  }
  return t(stage === "call" ? "table.theirCall" : "table.theirTurn", { name: who(scene, to_move) });
}

/** All that a glance would show. @param {Scene} scene */
export function tableSentence(scene) {
  const t = wordsOf(scene);
  const { loose, piles, stock, stage } = scene.view;
  const state = isPlaying(scene) ? scene : null;
  const scores = state ? pointsOf(state) : scene.view.scores;
  const hand = nearHand(scene);
  const lying = loose.length ? "table.read.loose" : "table.read.noLoose";
  return speech([
    t(stage === "call" ? "table.read.faceDown" : lying, { cards: spoken(loose) }),
    ...piles.map((pile) => pileSentence(scene, pile)),
    hand.length && t("table.read.hand", { cards: spoken(hand) }),
    t("table.read.scores", {
      scores: list(sidesOf(scene).map((side) => `${sideName(scene, side)} ${scores[side]}`)),
    }),
    ...(state ? talliesOf(state).map((tally) => tallySentence(state, tally)) : []),
    stock && t("table.stock", { count: stock }),
    turnSentence(scene),
  ]);
}

/** Table cards, with each pile among them named as one.
 * @param {Scene} scene @param {string[]} cards @param {Turn["piles"]} [lying] */
function touched(scene, cards, lying = scene.view.piles) {
  const { piles, loose } = itemsOf(lying, cards);
  const named = piles.map(({ value }) => wordsOf(scene)("table.thePile", { value }));
  return list([...named, ...loose.map(cardName)]);
}

/** Phrases as one speech, with a stop after each. @param {unknown[]} phrases */
export const speech = (phrases) =>
  phrases
    .filter(Boolean)
    .map((phrase) => String(phrase).replace(/([^.!?।])$/, `$1${t("table.stop")}`))
    .join(" ");

/** @param {string[]} cards */
export const spoken = (cards) => list(cards.map(cardName));
