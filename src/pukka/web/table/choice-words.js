// A move that is being chosen, in words.

import { cardName, explain } from "../lib/words.js";
import { foremost, ROOM } from "./picker.js";
import { valueOfCard } from "./scene.js";
import { offerSentence, speech, wordsOf } from "./words.js";

/** @import { Picking } from "./chooser.js" */
/** @import { Move } from "./notation.js" */
/** @import { Scene } from "./scene.js" */

/** "4 + 5 = 9", and what the lifted card would bring it to. @param {Scene} scene @param {Picking} picking */
export function runningSum(scene, { selected, choice, offers }) {
  const { piles, loose } = scene.view;
  const terms = [
    ...piles.filter(({ cards }) => selected.has(cards[0] ?? "")).map(({ value }) => value),
    ...loose.filter((card) => selected.has(card)).map((card) => valueOfCard(scene, card)),
  ].filter(Boolean);
  if (!terms.length || !choice.picked.length) return "";
  const total = terms.reduce((sum, term) => sum + term);
  const sum = terms.length > 1 ? `${terms.length > 6 ? "…" : terms.join(" + ")} = ${total}` : total;
  const own = choice.card ? valueOfCard(scene, choice.card) : 0;
  const builds = own && scene.rules.pile_values.includes(total + own);
  const plain =
    !builds || offers.some(({ kind, cards }) => kind === "take" && cards.length === selected.size);
  return wordsOf(scene)(plain ? "table.sum" : "table.sumWith", { sum, own, total: total + own });
}

/** The bar, for the ear: the choice so far and each numbered offer.
 * @param {Scene} scene @param {Picking} picking */
export function offersSentence(scene, picking) {
  const t = wordsOf(scene);
  const { choice, offers, trail } = picking;
  const named = [...foremost(offers), ...(trail ? [trail] : [])];
  return speech([
    runningSum(scene, picking) || (choice.card && cardName(choice.card)),
    ...named.map((move, index) => `${index + 1}, ${offerSentence(scene, move)}`),
    offers.length > ROOM && t("table.moreMoves", { count: offers.length - ROOM }),
    !named.length && t("table.noMove"),
  ]);
}

/**
 * What narrows this turn, said before the player runs into it.
 * @param {Scene} scene @param {Move[]} moves
 */
export function constraint(scene, moves) {
  const t = wordsOf(scene);
  const barred = Object.entries(scene.legal?.no_trail ?? {});
  const stuck = barred.find(([card]) => !moves.some((move) => move.card === card));
  const [, refusal] = stuck ?? (barred.length === scene.view.hand.length ? (barred[0] ?? []) : []);
  const only = moves.length === 1 && scene.view.hand.length > 1 ? t("table.onlyMove") : "";
  const reason = refusal ? explain(refusal, scene.rules.family) : "";
  return `${only} ${reason}`.trim();
}
