// The score at the top of a table in play.

import { h } from "../lib/dom.js";
import { faceAt } from "./pieces.js";
import { sideName, sidesOf } from "./scene.js";
import { wordsOf } from "./words.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Playing } from "./session.js" */

/** A name with more letters than this would not fit, and its player's face stands for it. */
const SHORT_NAME = 7;

/** Each side's total, and then how far there is to go. @param {Playing} state */
export function scoreboard(state) {
  const t = wordsOf(state);
  const { view, rules, you } = state;
  const { deals, target, lead, baazis } = rules.options;
  /** @param {object} dataset @param {Child} label @param {Child} value */
  const cell = (dataset, label, value) =>
    h("div", { dataset }, h("dt", {}, label), h("dd", {}, value));
  const chasingBest = deals && you.seat !== null;
  const [own, ...others] = sidesOf(state).map((side, team) =>
    cell(
      { score: `team-${team}`, team },
      chasingBest && !team ? t("table.points") : sideLabel(state, side),
      [view.scores[side], baazis > 1 && h("small", {}, `★${view.baazis[side]}`)],
    ),
  );
  return [
    own,
    chasingBest && cell({ score: "best" }, t("table.best"), you.best ?? "–"),
    others,
    deals && cell({ score: "goal" }, t("table.deal"), `${view.deal}/${deals}`),
    target && cell({ score: "goal" }, t("table.target"), target),
    lead && cell({ score: "goal" }, t("table.lead"), lead),
  ];
}

/** A side's name where there is little room. @param {Playing} state @param {number} side */
function sideLabel(state, side) {
  const name = sideName(state, side);
  if (name.length <= SHORT_NAME) return name;
  const seats = [...state.seats.keys()].filter((seat) => seat % state.rules.sides === side);
  return [seats.map((seat) => faceAt(state, seat)), h("span.sr-only", {}, name)];
}
