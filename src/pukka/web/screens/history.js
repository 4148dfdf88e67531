// Best scores, kept apart by rules and level, and every finished match.

import { icon } from "../art/icons.js";
import { button, entryText, rows } from "../lib/controls.js";
import { fill, h, loadStyles } from "../lib/dom.js";
import { api } from "../lib/http.js";
import { date, loadMessages, t } from "../lib/i18n.js";
import { page, section } from "../lib/page.js";
import { profile } from "../lib/profile.js";
import { gameName, levelName, scoreLine } from "../lib/words.js";
import { emblem, fan } from "./emblems.js";
import { houseRules } from "./rule-words.js";

/** @import { Best } from "../lib/profile.js" */

await Promise.all([loadMessages("home"), loadStyles("screens")]);

const PAGE_SIZE = 100;

/** @param {HTMLElement} root */
export async function mount(root) {
  const { bests } = profile();
  const matches = rows();
  const older = button(t("history.older"), loadMore);
  let before = "";

  async function loadMore() {
    const { results } = await api("GET", `/api/profile/history${before}`);
    matches.append(...rows(...results.map(resultRow)).children);
    before = `?before=${results.at(-1)?.id}`;
    older.hidden = results.length < PAGE_SIZE;
  }

  await loadMore();
  const filled = [
    section(
      t("history.bests"),
      rows(...bests.map(bestRow)),
      h("small.muted", {}, t("history.marked")),
    ),
    section(t("history.matches"), matches, older),
  ];
  const empty = h(
    "div.empty",
    {},
    fan(["AC", "AD", "AS"]),
    h("p", {}, t("history.none")),
    h("a.btn.primary", { href: "#/" }, t("history.play")),
  );
  fill(root, page(t("home.history"), matches.children.length ? filled : empty));
}

/** @param {Best} entry */
function bestRow(entry) {
  const text = entryText(gameName(entry), levelName(entry.level), t("history.wins", entry));
  const changes = houseRules(entry).join(" ");
  if (changes) text.append(h("small", {}, changes));
  const best = h("span.figure", {}, h("small", {}, t("history.best")), entry.best ?? "–");
  return h("div.entry", {}, emblem(entry.rules), text, best);
}

/** @param {any} result */
function resultRow(result) {
  const marks = result.marks.map((/** @type {string} */ mark) => t(`history.mark.${mark}`));
  return h(
    "a.entry",
    { href: `#/review/${result.table}/${result.match}` },
    h(
      "span.chip.won-or-lost",
      { class: result.outcome === "won" && "lit" },
      t(`history.${result.outcome}`),
    ),
    entryText(gameName(result), levelName(result.level), date(result.finished), ...marks),
    h("b", {}, scoreLine(result)),
    icon("chevron"),
  );
}
