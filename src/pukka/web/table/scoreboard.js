// The score at the top of a table in play, and under it how the deal stands.

import { fill, h } from "../lib/dom.js";
import { facesOf } from "./pieces.js";
import { betweenDeals, sideName, sidesOf } from "./scene.js";
import { bestOf, dealOnView, pointsOf, talliesOf, tallySentence } from "./standing.js";
import { wordsOf } from "./words.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Playing } from "./session.js" */
/** @import { Tally } from "./standing.js" */

/** A name with more letters than this would not fit, and its players' faces stand for it. */
const SHORT_NAME = 7;

export function createScoreboard() {
  const scores = h("dl.scores");
  const tallies = h("ul.tallies");
  let drawn = "";
  /** @type {number[] | undefined} */
  let before;

  return {
    scores,
    tallies,

    /** @param {Playing} state */
    update(state) {
      const cells = h("dl", {}, scoreCells(state));
      // Drawing the same again would cut a gain's flourish short.
      if (cells.innerHTML !== drawn) {
        drawn = cells.innerHTML;
        fill(scores, [...cells.children]);
        const points = pointsOf(state);
        for (const [team, side] of sidesOf(state).entries()) {
          const gain = points[side] - (before?.[side] ?? points[side]);
          const figure = scores.querySelector(`[data-score="team-${team}"] dd`);
          if (gain > 0) figure?.setAttribute("data-gain", `+${gain}`);
        }
        before = points;
      }
      // Once a deal is over, its sheet has the last word.
      tallies.toggleAttribute("data-paused", betweenDeals(state));
      fill(
        tallies,
        talliesOf(state).map((each) => meter(state, each)),
      );
    },
  };
}

/** Each side's points, Best beside the player's own, and how far there is to go.
 * @param {Playing} state */
function scoreCells(state) {
  const t = wordsOf(state);
  const { deals, target, lead, baazis } = state.rules.options;
  const best = bestOf(state);
  /** @param {object} dataset @param {Child} label @param {Child} value */
  const cell = (dataset, label, value) =>
    h("div", { dataset }, h("dt", {}, label), h("dd", {}, value));
  const [own, ...others] = sidesOf(state).map((side, team) => {
    const label = best && team === 0 ? t("table.points") : sideLabel(state, side);
    const won = Number(baazis) > 1 && h("small", {}, `★${state.view.baazis[side]}`);
    return cell({ score: `team-${team}`, team }, label, [pointsOf(state)[side], won]);
  });
  const barred = Boolean(best?.barred);
  return [
    own,
    best &&
      cell(
        { score: "best", barred },
        t(barred ? "table.noBest" : "table.best"),
        best.points ?? "–",
      ),
    others,
    deals && cell({ score: "goal" }, t("table.deal"), `${dealOnView(state)}/${deals}`),
    target && cell({ score: "goal" }, t("table.target"), String(target)),
    lead && cell({ score: "goal" }, t("table.lead"), String(lead)),
  ];
}

/** A side's name where there is little room. @param {Playing} state @param {number} side */
function sideLabel(state, side) {
  const name = sideName(state, side);
  return name.length <= SHORT_NAME ? name : [facesOf(state, side), h("span.sr-only", {}, name)];
}

/** A tug of war: our count and bar from the left, the others' from the right.
 * @param {Playing} state @param {Tally} tally */
function meter(state, tally) {
  const { name, label, counts, of, points } = tally;
  const [own, ...others] = counts.map((count, team) =>
    h("b", { dataset: { team } }, count, points?.[team] ? h("small", {}, `+${points[team]}`) : ""),
  );
  const bars = counts.map((count, team) =>
    h("i", { dataset: { team }, vars: { "--share": count / (of ?? 1) } }),
  );
  return h(
    "li",
    { dataset: { tally: name } },
    h("span.sr-only", {}, tallySentence(state, tally)),
    h("span.counts", { "aria-hidden": true }, own, h("span", {}, label), others),
    of ? h("span.race", {}, bars) : null,
  );
}
