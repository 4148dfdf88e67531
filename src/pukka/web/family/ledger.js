// The table's long memory: matches, baazis and sweeps, by person and by partnership.

import { entryText, rows } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { api } from "../lib/http.js";
import { date, list, t, tFor } from "../lib/i18n.js";
import { explain, levelName } from "../lib/words.js";
import { sideNames } from "./seats.js";

/** @import { LedgerLine, Sitter, Tally } from "#answers" */
/** @import { State } from "../table/session.js" */

/** @param {State} state */
export function ledger(state) {
  const element = h("div.stack", {}, h("p.muted", {}, t("common.loading")));
  api("GET", `/api/tables/${state.id}/ledger`).then(
    ({ matches, people, partnerships }) => {
      if (!matches.length) return fill(element, h("p.muted", {}, t("ledger.empty")));
      fill(
        element,
        tallies(state, t("ledger.people"), people),
        partnerships.length > 0 && tallies(state, t("ledger.partnerships"), partnerships),
        rows(...matches.toReversed().map((match) => matchRow(state, match))),
      );
    },
    (error) => fill(element, h("p", { role: "alert" }, explain(error))),
  );
  return element;
}

/** @param {State} state @param {string} title @param {Tally[]} lines */
function tallies({ rules }, title, lines) {
  const say = tFor(rules.family);
  /** @type {("matches" | "wins" | "baazis" | "sweeps")[]} */
  const columns = ["matches", "wins", rules.options.lead ? "baazis" : "sweeps"];
  if (rules.options.lead) columns.push("sweeps");
  /** @param {Tally} line */
  const row = (line) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, list(line.players.map(nameOf))),
      columns.map((column) => h("td", { class: column }, line[column])),
    );
  const heads = [title, ...columns.map((column) => say(`ledger.${column}`))];
  const head = heads.map((text) => h("th", { scope: "col" }, text));
  return h("table.ledger", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, lines.map(row)));
}

/** A bot's own name goes with its seat, so here it goes by its level. @param {Sitter} player */
const nameOf = ({ name, bot }) =>
  name ?? (bot ? t("family.bot", { level: levelName(bot) }) : t("family.nameless"));

/** @param {State} state @param {LedgerLine} played */
function matchRow({ id, rules }, { match, seats, scores, winner, deals, finished }) {
  const names = winner !== null && sideNames(seats, rules.sides, winner);
  const winnerFirst = [...scores.slice(winner ?? 0), ...scores.slice(0, winner ?? 0)];
  return h(
    "a.entry",
    { href: `#/review/${id}/${match}` },
    entryText(
      names ? t("ledger.won", { names }) : t("ledger.drawn"),
      date(finished),
      t("ledger.deals", { count: deals }),
    ),
    h("b", {}, winnerFirst.join("–")),
  );
}
