// The coach's part of a player's record: the cost of a decision and memory over time, and opening
// a saved game.

import { actionRow, button, rows } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { ApiError } from "../lib/http.js";
import { date, number, t } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { section } from "../lib/page.js";
import { explain } from "../lib/words.js";
import { coach, study } from "./api.js";
import { lineChart } from "./chart.js";
import { progressBar } from "./review-parts.js";
import { standing } from "./standing.js";

/** @import { Line } from "./chart.js" */

const LARGEST_RECORD = 2_000_000;
const REVIEWED_AT_ONCE = 5;
/** @type {Record<string, string>} */
const UPLOAD_FAULTS = { not_a_record: "progress.notRecord", cut_short: "progress.damaged" };

/**
 * @param {any[]} results finished matches, the earliest first
 * @param {AbortSignal} leaving
 */
export async function coachsRecord(results, leaving) {
  let { reviews, assessments, memory } = await coach("GET", "/progress");

  /** @param {string} preset @param {HTMLElement} element */
  function decisions(preset, element = h("div.stack")) {
    const played = results.filter(({ rules }) => rules === preset);
    /** @type {(a: any) => (b: any) => boolean} */
    const same = (a) => (b) => a.table === b.table && a.match === b.match;
    const costs = reviews
      .filter(({ rules }) => rules === preset)
      .map((review) => ({
        at: played.find(same(review))?.finished ?? review.at,
        y: review.mean_cost,
      }))
      .sort((a, b) => a.at - b.at);
    const left = played.filter(
      (game) => !game.marks.includes("replayed") && !reviews.some(same(game)),
    );
    const batch = left.slice(-REVIEWED_AT_ONCE);
    const work = h("div.stack");
    const label = t("progress.reviewMore", { count: batch.length });
    fill(
      work,
      batch.length > 0 &&
        button(label, () => reviewAll(batch, work, () => decisions(preset, element)), {
          icon: "chart",
        }),
    );
    const format = (/** @type {number} */ y) => number(y, { maximumFractionDigits: 2 });
    const chart = overTime(t("progress.cost"), costs, { least: 0.1, format });
    const note = h("small.muted", {}, t("progress.cost.note"));
    const found = assessments.find(({ rules }) => rules === preset);
    const trend = costs.length > 1 && [h("h3", {}, t("progress.cost")), note, chart];
    fill(element, h("h3", {}, t("standing.title")), standing(found), work, trend);
    return element;
  }

  /** @param {any[]} games @param {HTMLElement} work @param {() => void} draw */
  async function reviewAll(games, work, draw) {
    fill(work, progressBar(0, games.length));
    try {
      for (const [place, { table, match, seat }] of games.entries()) {
        const { id } = await coach("POST", "/games", { table, match });
        const { deals } = await coach("GET", `/games/${id}`);
        for (const index of deals.keys()) {
          /** @param {import("#answers").Studied} progress */
          const show = ({ study: { done, total } }) =>
            fill(work, progressBar(place + (index + done / total) / deals.length, games.length));
          await study(id, index + 1, seat, show, leaving);
        }
      }
      ({ reviews, assessments } = await coach("GET", "/progress"));
      draw();
    } catch (error) {
      if (!leaving.aborted) fill(work, h("p", { role: "alert" }, explain(error)));
    }
  }

  const recall = memory.map(({ at, score }) => ({ at, y: 100 * score }));
  const percent = (/** @type {number} */ y) => `${Math.round(y)}%`;
  const remembered = h(
    "div.panel.stack",
    {},
    h("p.muted", {}, t("progress.memory.note")),
    overTime(t("memory.title"), recall, { least: 100, format: percent }),
    h("a.btn", { href: "#/lessons" }, t("memory.start")),
  );
  return {
    decisions,
    memory: recall.length > 0 && section(t("memory.title"), remembered),
    savedGames: h("div", {}, savedGames()),
  };
}

/**
 * One dot for each game, in order.
 * @param {string} name @param {{at: number, y: number}[]} values
 * @param {{least?: number, format?: (y: number) => string}} look
 */
export function overTime(name, values, { least, format = number }) {
  if (!values.length) return null;
  /** @type {Line} */
  const course = { points: values.map(({ y }, x) => [x, y]), kind: "course", dots: true };
  const latest = values.slice(-10).map(({ y }) => format(y));
  return lineChart({
    label: t("progress.chart", { name, values: latest.join(", ") }),
    lines: [course],
    across: [0, values.length - 1],
    ends: [date(values[0].at), date(values[values.length - 1].at)],
    numbered: true,
    least,
    format,
  });
}

function savedGames() {
  const problem = h("p.problem", { role: "alert" });
  const file = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  file.addEventListener("change", async () => {
    const [record] = file.files ?? [];
    if (!record) return;
    try {
      // A server that refuses a large body may hang up before the browser has read why.
      if (record.size > LARGEST_RECORD) return fill(problem, t("progress.notRecord"));
      go(`/game/${(await coach("POST", "/games/upload", record)).id}`);
    } catch (error) {
      const key = error instanceof ApiError && UPLOAD_FAULTS[error.details.cause];
      fill(problem, key ? t(key) : explain(error));
    } finally {
      file.value = "";
    }
  });
  return [
    rows(actionRow("upload", t("progress.upload"), t("progress.upload.note"), () => file.click())),
    file,
    problem,
  ];
}
