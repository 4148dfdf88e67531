// How a move plays out once its card is down, and what is proclaimed along the way.

import { announce } from "../lib/sheet.js";
import { showSweep, spotlight } from "./moments.js";
import { cleared, keeperOf, lastCards, sideName, sideOf, teamOf } from "./scene.js";
import { sound } from "./sound.js";
import { fixesPile } from "./turns.js";
import { deed, doer, speech, spoken, wordsOf } from "./words.js";

/** @import { Drawing } from "./drawing.js" */
/** @import { Route } from "./motion.js" */
/** @import { Scene, Sheet } from "./scene.js" */
/** @import { Turn } from "./turns.js" */

/**
 * @typedef {object} Play
 * @property {Turn} turn
 * @property {boolean} own Chosen on this board, so it need not be held for the player to read.
 * @property {boolean} endsDeal
 * @property {Scene} before
 * @property {Scene} after
 */

/**
 * @typedef {object} Stage
 * @property {Drawing} drawing
 * @property {(milliseconds: number) => Promise<void>} pause
 * @property {() => boolean} current False once something newer is on view.
 * @property {(scene: Scene, route: Route) => Scene} draw Gives what is on view.
 */

/** Milliseconds at normal speed that another player's card lies on what it touches. */
const HOLD = { call: 0, trail: 550, build: 1000, take: 1100 };

/** @param {Play} play @param {Stage} stage */
export async function playOut(play, stage) {
  const { turn, own, before, after } = play;
  const { drawing, pause, current, draw } = stage;
  const { seat, move } = turn;
  await pause(own ? Math.min(HOLD[move.kind], 300) : HOLD[move.kind]);
  if (current() && move.kind === "take") await showPrize(play, stage);
  if (!current()) return;

  const sheet = play.endsDeal ? after.view.previous_deal : null;
  const to = move.kind === "take" ? drawing.portrait(seat) : null;
  const next = sheet ? withLeftovers(play, sheet.leftovers) : after;
  const shown = draw(next, { from: drawing.deck, to, gather: move.card });
  if (move.kind === "take") sound("take");
  proclaimDeal(drawing.banner, before, shown);
  await dwell(play, stage, sheet);

  if (sheet && current()) await showLastTake(next, sheet, stage);
  if (sheet && current()) draw(after, { from: drawing.deck });
}

/**
 * Tells of cards that have just been dealt: a new deal, a redeal, or the last cards.
 * @param {Drawing["banner"]} banner @param {Scene | undefined} before @param {Scene} after
 */
export function proclaimDeal(banner, before, after) {
  const held = (/** @type {Scene} */ { view }) => view.hand_sizes.reduce((sum, n) => sum + n);
  if (held(after) <= (before ? held(before) : 0)) return;
  const t = wordsOf(after);
  const { redeals, moves, hand, loose } = after.view;
  sound("deal");
  if (!moves.length && loose.length) announce(t("table.read.loose", { cards: spoken(loose) }));
  if (hand.length) announce(t("table.read.hand", { cards: spoken(hand) }));
  if (redeals && !moves.length) {
    const limit = after.rules.options.nine_is_enough ? 8 : 9;
    banner.proclaim(t("table.redeal", { count: redeals }), t("table.redealWhy", { limit }));
  } else if (before && lastCards(after) && before.view.stock > 0) {
    banner.proclaim(t("table.lastCards"), t("table.lastCardsWhy"));
  }
}

/** The game's great card, such as the ten of diamonds, shines before it is carried off.
 * @param {Play} play @param {Stage} stage */
async function showPrize({ turn: { seat, move }, before }, { drawing, pause }) {
  const singles = before.rules.scoring.filter(({ cards }) => cards?.length === 1);
  const [prize] = singles.sort((a, b) => b.points - a.points);
  const card = prize?.cards?.[0];
  if (!card || ![move.card, ...move.cards].includes(card)) return;
  const title = `${wordsOf(before)(`table.item.${prize.item}`)}!`;
  drawing.banner.proclaim(title, `${sideName(before, sideOf(before, seat))} +${prize.points}`);
  sound("prize");
  await spotlight("prize", [drawing.floor.buttonOf(card)], pause(900));
}

/** Leaves the move's result on view, for longer if it is a big moment.
 * @param {Play} play @param {Stage} stage @param {Sheet | null} sheet */
async function dwell({ turn, before, after }, { drawing, pause }, sheet) {
  const t = wordsOf(before);
  const { seat, move } = turn;
  if (move.kind === "call") {
    drawing.banner.proclaim(`${doer(before, seat)} ${deed(before, turn)}`);
    announce(t("table.read.loose", { cards: spoken(after.view.loose) }));
    await pause(1300);
  } else if (turn.swept) {
    const side = sideOf(before, seat);
    const gained = after.view.sweep_points[side] - before.view.sweep_points[side];
    const points = sheet ? (sheet.final_sweep ?? 0) : gained;
    const title = `${t("word.sweep")}!`;
    const detail = points ? `${sideName(before, side)} +${points}` : "";
    announce(speech([title, detail]));
    if (points) sound("sweep");
    const sweep = { title, detail, team: teamOf(before, seat), scored: points > 0 };
    await showSweep(drawing.felt, sweep, pause(points ? 1900 : 900));
  } else if (fixesPile(turn)) {
    sound("fix");
    const word = before.rules.family === "seep" ? t("table.pukka") : "";
    await spotlight("fixed", [drawing.floor.buttonOf(move.card)], pause(1100), word);
  } else {
    await pause(move.kind === "trail" ? 100 : 550);
  }
}

/** @param {Scene} scene The table after the final play. @param {Sheet} sheet @param {Stage} stage */
async function showLastTake(scene, { leftovers, last_taker }, { drawing, pause, current, draw }) {
  if (!leftovers.length || last_taker === null) return;
  const t = wordsOf(scene);
  const name = sideName(scene, last_taker);
  drawing.banner.proclaim(t("table.lastTaker", { name }), t("table.leftovers"));
  announce(spoken(leftovers));
  await spotlight("leftover", leftovers.map(drawing.floor.buttonOf), pause(1200));
  if (!current()) return;
  const to = drawing.portrait(keeperOf(scene, last_taker));
  draw(cleared(scene, [], scene.view.captured), { to });
  sound("take");
  await pause(700);
}

/** The table after a deal's final play. @param {Play} play @param {string[]} leftovers */
function withLeftovers({ turn: { seat, move }, before }, leftovers) {
  const won = move.kind === "take" ? [move.card, ...move.cards] : [];
  const captured = before.view.captured.map((cards, side) =>
    side === sideOf(before, seat) ? [...cards, ...won] : cards,
  );
  return cleared(before, leftovers, captured);
}
