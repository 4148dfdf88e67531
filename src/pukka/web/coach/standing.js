// "How good am I?": a place among the bots, and the habit that costs most.

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { loadMessages, t, tFor } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { LEVELS, levelName } from "../lib/words.js";
import { presetOf } from "../screens/presets.js";
import { listPuzzles, pathOf } from "./puzzles.js";
import { amount } from "./words.js";

/** @import { Assessment } from "#answers" */

await loadMessages("standing");

/** @param {Assessment} [assessment] There is none before the first review. */
export function standing(assessment) {
  if (!assessment) return h("p.muted", {}, t("standing.none"));
  const { rules, games, games_needed: count, placing, habit } = assessment;
  return [
    placing && ladder(placing, games),
    count > 0 && h("p.muted", {}, t("standing.needs", { count })),
    habit && costliest(rules, habit),
  ];
}

/** @param {NonNullable<Assessment["placing"]>} placing @param {number} count of games */
function ladder({ level, lowest, highest }, count) {
  const possible = LEVELS.slice(LEVELS.indexOf(lowest), LEVELS.indexOf(highest) + 1);
  const rungs = LEVELS.map((each) => {
    const state = each === level ? "you" : possible.includes(each) ? "possible" : "other";
    return h("span", { dataset: { state } }, levelName(each));
  });
  const named = { level: levelName(level), lowest: levelName(lowest), highest: levelName(highest) };
  return [
    h("div.ladder", { "aria-hidden": true }, rungs),
    h(
      "p",
      {},
      t("standing.level", { count, ...named }),
      " ",
      lowest !== highest && t("standing.doubt", named),
    ),
  ];
}

/** @param {string} rules @param {NonNullable<Assessment["habit"]>} habit */
function costliest(rules, { name, mistakes: count, cost, lesson }) {
  const { family } = presetOf(rules);

  async function practise() {
    const own = (await listPuzzles()).mistakes.filter((m) => m.rules === rules && m.habit === name);
    const next = own.find(({ solved }) => !solved) ?? own[0];
    go(next ? `${pathOf(next)}?habit=${name}` : "/puzzles");
  }

  return h(
    "div.habit.stack",
    {},
    h("small.muted", {}, t("standing.habit")),
    h("b", {}, tFor(family)(`habit.${name}`)),
    h("p", {}, t("standing.habit.cost", { count, cost: amount(cost) })),
    h(
      "div.row.even",
      {},
      lesson && h("a.btn", { href: `#/lesson/${family}/${lesson}/1` }, t("standing.lesson")),
      button(t("standing.practise"), practise, { kind: "primary" }),
    ),
  );
}
