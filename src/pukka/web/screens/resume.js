// The home screen's lists of games in progress and family tables.

import { button, entryText, iconButton, rows } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { date, list, t } from "../lib/i18n.js";
import { profile, updateProfile } from "../lib/profile.js";
import { confirmSheet } from "../lib/sheet.js";
import { gameName, levelName, scoreLine } from "../lib/words.js";
import { emblem } from "./emblems.js";
import { rivalsAt } from "./set-up.js";

/** @import { Profile } from "../lib/profile.js" */
/** @typedef {Profile["tables"][number]} Table */

const SHOWN_AT_FIRST = 2;

/** Whether all its people play on this device. @param {Table} table */
const isOwn = ({ solo, mode }) => solo || mode === "passing";

/** Bots answer at once, so a game of one's own always waits. @param {Table} table */
export const awaitsYou = (table) => table.your_turn || (isOwn(table) && table.status === "playing");

/**
 * Tables where people wait come before games against bots.
 * @param {string} label
 * @param {(table: Table) => boolean} belongs
 */
export function tableList(label, belongs) {
  const element = h("section.resume", { "aria-label": label });
  let shown = SHOWN_AT_FIRST;

  function draw() {
    const tables = profile()
      .tables.filter(belongs)
      .sort((a, b) => Number(isOwn(a)) - Number(isOwn(b)));
    const more = t("home.showAll", { count: tables.length });
    element.hidden = tables.length === 0;
    fill(
      element,
      rows(...tables.slice(0, shown).map(tableRow)),
      tables.length > shown && button(more, showAll, { kind: "quiet" }),
    );
  }

  function showAll() {
    shown = Infinity;
    draw();
    element.querySelectorAll("a")[SHOWN_AT_FIRST].focus();
  }

  /** @param {Table} table */
  async function remove(table) {
    const text = t(isOwn(table) ? "home.remove.solo" : "home.remove.family");
    const question = { title: t("home.remove.title"), text, yes: t("home.remove") };
    if (!(await confirmSheet(question))) return;
    await updateProfile("DELETE", `/tables/${table.id}`);
    draw();
    (element.querySelector("a") ?? element.closest("main"))?.focus();
  }

  /** @param {Table} table */
  function tableRow(table) {
    const label = t("home.removeGame", { game: gameName(table) });
    const status = statusOf(table);
    const link = tableLink(table);
    link.append(h("span.chip", { class: awaitsYou(table) && "lit" }, t(`home.status.${status}`)));
    return h(
      "div.resume-row",
      {},
      link,
      iconButton("close", label, () => remove(table)),
    );
  }

  draw();
  return element;
}

/** @param {Table} table */
export function tableLink(table) {
  const { seat, scores } = table;
  const standing = scores?.some(Boolean) ? scoreLine({ seat, scores }) : date(table.updated);
  const text = entryText(gameName(table), modeName(table) ?? company(table), standing);
  return h("a.entry", { href: `#/t/${table.id}` }, emblem(table.rules), text);
}

/** What a game that counts for no record is called. @param {{mode: string}} game */
export function modeName({ mode }) {
  return ["practice", "challenge"].includes(mode) ? t(`home.mode.${mode}`) : null;
}

/** @param {Table} table */
function statusOf(table) {
  if (isOwn(table) || table.status !== "playing") return table.status;
  return table.your_turn ? "yourTurn" : "theirTurn";
}

/** @param {Table} table */
function company(table) {
  const { solo, seat, seats } = table;
  if (solo) return levelName(rivalsAt(table));
  return list(seats.flatMap(({ name }, place) => (name && place !== seat ? name : [])));
}
