// How a deal or a match ended, in words.

import { sideName } from "./scene.js";
import { bestOf } from "./standing.js";
import { wordsOf } from "./words.js";

/** @import { Scene, Sheet } from "./scene.js" */
/** @import { Playing } from "./session.js" */

/** @param {Playing} state */
export function verdict(state) {
  const t = wordsOf(state);
  const { winner } = state.view;
  if (winner === null) return t("table.drawn");
  const teams = state.seats.length > state.rules.sides;
  if (state.result?.outcome === "won") return t(teams ? "table.weWin" : "table.youWin");
  if (state.result && teams) return t("table.theyWin");
  return t("table.wins", { name: sideName(state, winner), count: teams ? 2 : 1 });
}

/**
 * What the match did for this player's Best. It is `cheered` if it beat an older one, or came with
 * a win: a first score is a Best only for want of another.
 * @param {Playing} state
 */
export function bestNews(state) {
  const t = wordsOf(state);
  const [best, { result }] = [bestOf(state), state];
  if (!best || !result) return null;
  const { new_best, old_best, outcome } = result;
  if (new_best && (old_best !== null || outcome === "won")) {
    const detail = old_best === null ? "" : t("table.oldBest", { best: old_best });
    return { cheered: true, text: t("table.newBest", { best: best.points }), detail };
  }
  const stands = best.points !== null && t("table.bestStands", { best: best.points });
  const text = best.barred ? t(`table.marked.${best.barred}`) : stands;
  return text ? { cheered: false, text, detail: "" } : null;
}

/** What a sheet's numbers do not say: a baazi, and what became of the last cards.
 * @param {Scene} scene @param {Sheet} sheet */
export function remarksOn(scene, sheet) {
  const { baazi, points, totals, leftovers, last_taker, final_sweep, lines } = sheet;
  const t = wordsOf(scene);
  const gap = baazi === null ? 0 : totals[baazi] - totals[1 - baazi];
  const why = gap >= Number(scene.rules.options.lead) ? "table.baaziByLead" : "table.baaziByLow";
  const sweepsScore = lines.some(({ item }) => item === "sweeps");
  return {
    baazi:
      baazi !== null && t(why, { name: sideName(scene, baazi), gap, points: Math.min(...points) }),
    lastSweep: final_sweep === 0 && sweepsScore && t("table.lastSweep"),
    lastTake:
      last_taker !== null &&
      leftovers.length > 0 &&
      t("table.lastTake", { name: sideName(scene, last_taker) }),
  };
}
