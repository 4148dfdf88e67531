// A player's record on one screen: each Best with its charts, and every finished match.

import { icon } from "../art/icons.js";
import { coachsRecord, overTime } from "../coach/progress.js";
import { button, entryText, iconButton, rows } from "../lib/controls.js";
import { fill, h, loadStyles } from "../lib/dom.js";
import { api } from "../lib/http.js";
import { date, loadMessages, t } from "../lib/i18n.js";
import { refresh } from "../lib/navigation.js";
import { page, section } from "../lib/page.js";
import { profile } from "../lib/profile.js";
import { gameName, levelName, presetName, sameRules, scoreLine } from "../lib/words.js";
import { deleteResult } from "./deleting.js";
import { emblem, fan } from "./emblems.js";
import { keepsBest } from "./presets.js";
import { modeName } from "./resume.js";
import { houseRules } from "./rule-words.js";

/** @import { PastMatch } from "#answers" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Best } from "../lib/profile.js" */

await Promise.all([loadMessages("home"), loadStyles("screens")]);

const FETCHED_AT_ONCE = 100;
const SHOWN_AT_FIRST = 5;

/** @param {HTMLElement} root */
export async function mount(root) {
  const leaving = new AbortController();
  const { bests } = profile();
  const { results } = await api("GET", "/api/profile/history");
  const coach = await coachsRecord(results.toReversed(), leaving.signal);

  const ranked = bests.map((best) =>
    fold(bestRow(best), () => [scoreChart(best, results), coach.decisions(best.rules)]),
  );
  // A game met only in daily deals or practice has no Best, but its decisions still count.
  const unranked = [...new Set(results.map(({ rules }) => rules))]
    .filter((preset) => !bests.some(({ rules }) => rules === preset))
    .map((preset) =>
      fold([emblem(preset), entryText(presetName(preset))], () => coach.decisions(preset)),
    );
  const games = [...ranked, ...unranked];
  games[0]?.toggleAttribute("open");
  const empty = h(
    "div.empty",
    {},
    fan(["AC", "AD", "AS"]),
    h("p", {}, t("history.none")),
    h("a.btn.primary", { href: "#/" }, t("history.play")),
  );
  fill(
    root,
    page(
      t("home.record"),
      games.length ? [rows(...games), section(t("history.matches"), matchList(results))] : empty,
      coach.memory,
      coach.savedGames,
    ),
  );
  return () => leaving.abort();
}

/** A row that opens. @param {Child} row @param {() => Child} inside drawn when it is first seen */
function fold(row, inside) {
  const body = h("div.stack");
  const element = h("details.fold", {}, h("summary.entry", {}, row, icon("chevron")), body);
  element.addEventListener("toggle", () => fill(body, inside()), { once: true });
  return element;
}

/** @param {Best} entry */
function bestRow(entry) {
  const text = entryText(gameName(entry), levelName(entry.level), t("history.wins", entry));
  const changes = houseRules(entry).join(" ");
  if (changes) text.append(h("small", {}, changes));
  const best =
    entry.best !== null &&
    keepsBest(entry) &&
    h("span.figure", {}, h("small", {}, t("history.best")), entry.best);
  return [emblem(entry.rules), text, best];
}

/** @param {Best} best @param {PastMatch[]} results the latest first */
function scoreChart(best, results) {
  const games = results
    .filter((game) => !modeName(game) && game.level === best.level && sameRules(game, best))
    .reverse();
  if (games.length < 2) return null;
  const isRace = !keepsBest(best);
  const title = t(isRace ? "history.lead" : "history.points");
  const values = games.map((game) => ({
    at: game.finished,
    y: isRace ? leadIn(game) : game.points,
  }));
  return [
    h("h3", {}, title),
    overTime(title, values, {}),
    !isRace && games.some(({ marks }) => marks.length) && h("small.muted", {}, t("history.marked")),
  ];
}

/** @param {PastMatch} result */
function leadIn({ seat, points, scores }) {
  return points - Math.max(...scores.filter((_, side) => side !== seat % scores.length));
}

/** @param {PastMatch[]} latest the first page of results */
function matchList(latest) {
  const matches = rows(...latest.slice(0, SHOWN_AT_FIRST).map(deletable));
  const older = button(t("history.older"), showOlder);
  let before = latest[SHOWN_AT_FIRST - 1]?.id;
  older.hidden = latest.length <= SHOWN_AT_FIRST;

  async function showOlder() {
    const { results } = await api("GET", `/api/profile/history?before=${before}`);
    const added = [...rows(...results.map(deletable)).children];
    matches.append(...added);
    added[0]?.querySelector("a")?.focus();
    before = results.at(-1)?.id ?? before;
    older.hidden = results.length < FETCHED_AT_ONCE;
  }

  const showBins = () => bins.setAttribute("aria-pressed", `${matches.classList.toggle("bins")}`);
  const bins = button(t("delete.match"), showBins, { kind: "quiet", icon: "bin" });
  return [matches, older, bins];
}

/** @param {PastMatch} result */
function deletable(result) {
  const name = `${gameName(result)} ${scoreLine(result)}`;
  const remove = async () => (await deleteResult(result, name)) && refresh();
  const bin = iconButton("bin", t("delete.match.one", { name }), remove);
  return h("div.deletable", {}, resultRow(result), bin);
}

/** @param {PastMatch} result */
function resultRow(result) {
  const marks = result.marks.map((mark) => t(`history.mark.${mark}`));
  return h(
    "a.entry",
    { href: `#/review/${result.table}/${result.match}` },
    h(
      "span.chip.won-or-lost",
      { class: result.outcome === "won" && "lit" },
      t(`history.${result.outcome}`),
    ),
    entryText(
      gameName(result),
      modeName(result) ?? levelName(result.level),
      date(result.finished),
      ...marks,
    ),
    h("b", {}, scoreLine(result)),
    icon("chevron"),
  );
}
