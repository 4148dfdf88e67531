// Results, Best, the cost of a decision and memory over time, and opening a saved game.

import { actionRow, button, field, rows } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { api } from "../lib/http.js";
import { date, number, t } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { page, section } from "../lib/page.js";
import { profile } from "../lib/profile.js";
import { explain, gameName, levelName, presetName } from "../lib/words.js";
import { fan } from "../screens/emblems.js";
import { houseRules } from "../screens/rule-words.js";
import { coach, study } from "./api.js";
import { lineChart } from "./chart.js";
import { progressBar } from "./review-parts.js";

/** @import { Best } from "../lib/profile.js" */
/** @import { Line } from "./chart.js" */
/** @typedef {{table: string, match: number, rules: string, at: number, mean_cost: number, deals: number}} Review */

const LARGEST_RECORD = 2_000_000;
const REVIEWED_AT_ONCE = 5;

/** @param {HTMLElement} root */
export async function mount(root) {
  const leaving = new AbortController();
  const { bests } = profile();
  const results = (await api("GET", "/api/profile/history")).results.toReversed();
  /** @type {{reviews: Review[], memory: {at: number, score: number}[]}} */
  let { reviews, memory } = await coach("GET", "/progress");
  const charts = h("div.sections");
  // A game met only in daily deals or practice has no Best, but its decisions still count.
  const unranked = [
    ...new Set(/** @type {{rules: string}[]} */ (results).map(({ rules }) => rules)),
  ].filter((preset) => !bests.some(({ rules }) => rules === preset));
  const names = [
    ...bests.map((best) => [gameName(best), levelName(best.level), ...houseRules(best)]),
    ...unranked.map((preset) => [presetName(preset)]),
  ];
  const choices = names.map((parts, index) => h("option", { value: index }, parts.join(" · ")));
  const picker = h("select.input", { onchange: draw }, choices);

  function draw() {
    const best = bests[Number(picker.value)];
    const preset = best?.rules ?? unranked[Number(picker.value) - bests.length];
    if (!preset) return fill(charts, nothingYet());
    const ofPreset = results.filter((/** @type {any} */ { rules }) => rules === preset);
    fill(charts, best && scoreChart(best, ofPreset), costChart(preset, ofPreset));
  }

  /** @param {string} preset @param {any[]} played */
  function costChart(preset, played) {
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
    fill(work, batch.length > 0 && button(label, () => reviewAll(batch, work), { icon: "chart" }));
    const format = (/** @type {number} */ y) => number(y, { maximumFractionDigits: 2 });
    const chart = overTime(t("progress.cost"), costs, { least: 0.1, format });
    return section(
      t("progress.cost"),
      h("div.panel.stack", {}, h("p.muted", {}, t("progress.cost.note")), chart, work),
    );
  }

  /** @param {any[]} games @param {HTMLElement} work */
  async function reviewAll(games, work) {
    fill(work, progressBar(0, games.length));
    try {
      for (const [place, { table, match, seat }] of games.entries()) {
        const { id } = await coach("POST", "/games", { table, match });
        const { deals } = await coach("GET", `/games/${id}`);
        for (const index of deals.keys()) {
          /** @param {import("./api.js").Studied} progress */
          const show = ({ study: { done, total } }) =>
            fill(work, progressBar(place + (index + done / total) / deals.length, games.length));
          await study(id, index + 1, seat, show, leaving.signal);
        }
      }
      ({ reviews } = await coach("GET", "/progress"));
      draw();
    } catch (error) {
      if (!leaving.signal.aborted) fill(work, h("p", { role: "alert" }, explain(error)));
    }
  }

  const recall = memory.map(({ at, score }) => ({ at, y: 100 * score }));
  const percent = (/** @type {number} */ y) => `${Math.round(y)}%`;
  fill(
    root,
    page(
      t("progress.title"),
      names.length > 1 && field(t("coach.game"), picker),
      charts,
      recall.length > 0 &&
        section(
          t("memory.title"),
          h(
            "div.panel.stack",
            {},
            h("p.muted", {}, t("progress.memory.note")),
            overTime(t("memory.title"), recall, { least: 100, format: percent }),
            h("a.btn", { href: "#/lessons" }, t("memory.start")),
          ),
        ),
      section(t("progress.games"), savedGames()),
    ),
  );
  draw();
  return () => leaving.abort();
}

/** @param {Best} best @param {any[]} results */
function scoreChart(best, results) {
  const options = JSON.stringify(best.options);
  const games = results.filter(
    (r) => !r.tag && r.level === best.level && JSON.stringify(r.options) === options,
  );
  let record = 0;
  /** @type {any[]} */
  const points = games.flatMap(({ points: scored, marks }, x) => {
    const before = record;
    if (!marks.length) record = Math.max(record, scored);
    return [before, record].filter(Boolean).map((y) => [x, y]);
  });
  /** @param {string} label @param {number | string} value */
  const figure = (label, value) => h("span.figure", {}, value, h("small", {}, label));
  const scores = games.map(({ finished, points: y }) => ({ at: finished, y }));
  const key = ["course", "record"].map((kind) =>
    h("span", { class: kind }, t(`progress.key.${kind}`)),
  );
  return section(
    `${gameName(best)} · ${levelName(best.level)}`,
    h(
      "div.panel.stack",
      {},
      h(
        "div.figures",
        {},
        figure(t("progress.key.record"), best.best ?? "–"),
        figure(t("progress.played"), best.played),
        figure(t("progress.won"), best.won),
      ),
      overTime(t("progress.key.course"), scores, { under: { points, kind: "record" } }),
      h("div.key", { "aria-hidden": true }, key),
    ),
  );
}

/**
 * One dot for each game, in order.
 * @param {string} name @param {{at: number, y: number}[]} values
 * @param {{least?: number, format?: (y: number) => string, under?: Line}} look
 */
function overTime(name, values, { least, format = number, under }) {
  if (!values.length) return null;
  /** @type {Line} */
  const course = { points: values.map(({ y }, x) => [x, y]), kind: "course", dots: true };
  const latest = values.slice(-10).map(({ y }) => format(y));
  return lineChart({
    label: t("progress.chart", { name, values: latest.join(", ") }),
    lines: under ? [under, course] : [course],
    across: [0, values.length - 1],
    ends: [date(values[0].at), date(values[values.length - 1].at)],
    least,
    format,
  });
}

function nothingYet() {
  const play = h("a.btn.primary", { href: "#/" }, t("progress.play"));
  return h("div.empty", {}, fan(["2S", "AH", "10D"]), h("p", {}, t("progress.none")), play);
}

function savedGames() {
  const problem = h("p.problem", { role: "alert" });
  const file = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  file.addEventListener("change", async () => {
    const [record] = file.files ?? [];
    if (!record) return;
    try {
      // A server that refuses a large body may hang up before the browser has read why.
      if (record.size > LARGEST_RECORD) return fill(problem, t("progress.tooLarge"));
      go(`/game/${(await coach("POST", "/games/upload", record)).id}`);
    } catch (error) {
      fill(problem, explain(error));
    } finally {
      file.value = "";
    }
  });
  return [
    rows(
      actionRow("trophy", t("progress.history"), t("progress.history.note"), "/history"),
      actionRow("upload", t("progress.upload"), t("progress.upload.note"), () => file.click()),
    ),
    file,
    problem,
  ];
}
