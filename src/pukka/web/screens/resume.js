// The home screen's list of games in progress and family tables.

import { button, entryText, iconButton, rows } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { api } from "../lib/http.js";
import { date, list, t } from "../lib/i18n.js";
import { loadProfile, profile } from "../lib/profile.js";
import { confirmSheet } from "../lib/sheet.js";
import { gameName, levelName, scoreLine } from "../lib/words.js";
import { emblem } from "./emblems.js";
import { rivalsAt } from "./start.js";

const SHOWN_AT_FIRST = 2;

export function resumeList() {
  const element = h("section.resume", { "aria-label": t("home.resume") });
  let shown = SHOWN_AT_FIRST;

  function draw() {
    const { tables } = profile();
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

  /** @param {any} table */
  async function remove(table) {
    const text = t(table.solo ? "home.remove.solo" : "home.remove.family");
    if (!(await confirmSheet({ title: t("home.remove.title"), text, yes: t("home.remove") })))
      return;
    await api("DELETE", `/api/profile/tables/${table.id}`);
    await loadProfile();
    draw();
  }

  /** @param {any} table */
  function tableRow(table) {
    const name = gameName(table);
    const status = table.your_turn ? "yourTurn" : table.status;
    return h(
      "div.resume-row",
      {},
      h(
        "a.entry",
        { href: `#/t/${table.id}` },
        emblem(table.rules),
        entryText(
          name,
          company(table),
          table.scores?.some(Boolean) ? scoreLine(table) : date(table.updated),
        ),
        h("span.chip", { class: table.your_turn && "lit" }, t(`home.status.${status}`)),
      ),
      iconButton("close", t("home.removeGame", { game: name }), () => remove(table)),
    );
  }

  draw();
  return element;
}

/** @param {{solo: boolean, seat: number | null, seats: any[]}} table */
function company({ solo, seat, seats }) {
  if (solo) return levelName(rivalsAt({ seat, seats }));
  return list(seats.flatMap(({ name }, place) => (name && place !== seat ? name : [])));
}
