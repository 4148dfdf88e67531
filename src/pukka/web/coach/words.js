// Facts, costs and moves, for the eye and for the ear.

import { h, loadStyles } from "../lib/dom.js";
import { list, loadMessages, number, t, tFor } from "../lib/i18n.js";
import { cardName, cardText } from "../lib/words.js";
import { readMove } from "../table/notation.js";
import { smallCards } from "../table/pieces.js";
import { label } from "../table/words.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Scene } from "../table/scene.js" */
/** @import { Decision, Fact, Reply } from "#answers" */

await Promise.all([
  loadMessages("coach", "facts"),
  ...["screens", "table-cards", "coach", "coach-charts"].map(loadStyles),
]);

const CARDS_IN_A_ROW = 5;

/** @param {Pick<Scene, "rules">} scene @param {Fact[]} facts */
export function sentences({ rules }, facts) {
  const say = tFor(rules.family);
  /** @param {{code: string, details: Record<string, any>}} fact */
  function sentence({ code, details }) {
    const piles = (details.piles ?? []).map((/** @type {string} */ value) =>
      say("fact.pile", { value }),
    );
    const cards = list([...piles, details.cards?.map(cardText).join(" ")].filter(Boolean));
    return say(`fact.${code}`, {
      ...details,
      cards,
      what: details.item ? say(`fact.item.${details.item}`) : cards,
      key: details.key && cardText(details.key),
      ranks: list(details.ranks ?? [], "disjunction"),
    });
  }
  return facts.map(sentence).join(" ");
}

/** Points, no finer than they can be known: "1.2", "83". @param {number} value */
export const amount = (value) =>
  number(value, { maximumFractionDigits: Math.abs(value) < 20 ? 1 : 0 });

/** @param {number} value */
export const signed = (value) =>
  number(value, { maximumFractionDigits: 1, signDisplay: "exceptZero" }).replace("-", "−");

/** "Take", with the cards. @param {Scene} scene The position before the move. @param {string} text */
export function moveLine(scene, text) {
  const move = readMove(text);
  return h("span.move-line", {}, h("b", {}, label(scene, move)), cardsOf(scene, text));
}

/** @param {Scene} scene @param {string} text */
function cardsOf(scene, text) {
  const { kind, card, cards } = readMove(text);
  return [
    card && smallCards([card]),
    cards.length > 0 && [
      h("span", { "aria-hidden": true }, kind === "take" ? "›" : "+"),
      smallCards(cards, CARDS_IN_A_ROW, scene.view.piles),
    ],
    h("span.sr-only", {}, [card, ...cards].filter(Boolean).map(cardName).join(", ")),
  ];
}

/** The next player's likeliest answer, as its cards. @param {Scene} scene @param {Reply} reply */
export function replyLine(scene, { move, chance }) {
  const bare = { ...scene, view: { ...scene.view, piles: [] } };
  return h("span.move-line.reply", {}, t("coach.reply", { chance }), cardsOf(bare, move));
}

/**
 * A move under a heading, over the facts about it.
 * @param {Scene} scene @param {Child} heading @param {string} move @param {Fact[]} facts
 * @param {Child} [more]
 */
export function moveWithReasons(scene, heading, move, facts, more) {
  return h(
    "div.reasoned",
    {},
    h("div.reasoned-head", {}, moveLine(scene, move), heading),
    facts.length > 0 && h("p", {}, sentences(scene, facts)),
    more,
  );
}

/** @param {string} text @param {"good" | "bad" | "plain"} [tone] */
export const badge = (text, tone = "plain") => h("span.chip.badge", { dataset: { tone } }, text);

/** @param {number} cost */
export const costs = (cost) => badge(t("coach.cost", { cost: amount(cost) }));

/** @param {Decision} decision */
export function costBadge({ forced, move, best, clear, mistake, cost }) {
  if (forced) return badge(t("coach.forced"));
  if (move === best) return badge(t("coach.bestMove"), "good");
  if (!clear) return badge(t("coach.asGood"), "good");
  return mistake ? badge(t("coach.mistake", { cost: amount(cost) }), "bad") : costs(cost);
}

/** How sure a cost is, for whoever asks. @param {{cost: number, error: number, exact: boolean}} judged */
export function doubt({ cost, error, exact }) {
  const margin = number(2 * error, { maximumSignificantDigits: 1 });
  const text = t(exact ? "coach.exact" : "coach.margin", { cost: amount(cost), margin });
  return h("details.doubt", {}, h("summary", {}, t("coach.howSure")), text);
}
