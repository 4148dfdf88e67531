// Tells the news in the banner. Most of it passes; that a hand was shown stays until it is read.

import { button } from "../lib/controls.js";
import { t } from "../lib/i18n.js";
import { closeSheets, toast } from "../lib/sheet.js";
import { showedAHand } from "./news.js";

/** @import { Session } from "../table/session.js" */
/** @import { Entry, Log } from "./log.js" */
/** Where notes go: a board, or the lobby. @typedef {Pick<import("../table/board.js").Board, "note">} Banner */

const PASSING_MS = 5000;
const MOST_AT_ONCE = 2;

/** A sheet dims the banner, so what must not be missed is said over it too. @param {string} text */
export function sayOverSheet(text) {
  if (document.querySelector("dialog[open]")) toast(text);
}

/** @param {Session} session @param {Log} log @param {Banner} banner */
export function tellNews(session, log, banner) {
  /** @type {Entry[]} */
  let passing = [];
  let timer = 0;
  let warned = "";

  /** @param {Entry[]} entries */
  function pass(entries) {
    passing = entries.slice(-MOST_AT_ONCE);
    clearTimeout(timer);
    if (!passing.length) return banner.note("news", null);
    const body = passing.map(({ news }) => news).join(" ");
    banner.note("news", { body });
    timer = setTimeout(() => pass([]), PASSING_MS);
  }

  /** @param {Entry[]} entries */
  function putAway(entries) {
    log.see({ noted: [...log.seen().noted, ...entries.map(({ n }) => n)] });
    warn();
  }

  function warn() {
    const { noted } = log.seen();
    const all = session.state.you.seat === null ? [] : log.entries();
    const unread = all.filter((entry) => showedAHand(entry) && !noted.includes(entry.n));
    const shown = unread.slice(-MOST_AT_ONCE);
    const body = [...new Set(shown.map(({ news }) => news))].join(" ");
    const actions = button(t("news.ok"), () => putAway(shown));
    const now = String(shown.map(({ n }) => n));
    if (now !== warned) banner.note("warning", body ? { body, actions, tone: "warn" } : null);
    warned = now;
  }

  /** @param {Entry} entry */
  function tell(entry) {
    const { you, take_back } = session.state;
    // The prompt says these, with what can be done about them.
    if (entry.unseated) return closeSheets();
    if (entry.kind === "take_back_answered" && take_back) return;
    // These are plain to see.
    if (entry.kind === "start" && entry.match === 1) return;
    if (entry.kind === "join" && entry.seat === you.seat && !showedAHand(entry)) return;
    const party = you.seat === null || you.seat === entry.approver || you.seat === entry.seat;
    if (showedAHand(entry) && party) putAway([entry]);
    if (!showedAHand(entry) || party) pass([...passing, entry]);
    if (entry.kind !== "settings" || !you.host) sayOverSheet(entry.news ?? "");
  }

  log.subscribe((live) => {
    const told = log.entries().filter(({ news }) => news);
    const last = log.seen().news ?? Infinity;
    const missed = told.filter((entry) => entry.n > last && !showedAHand(entry) && !entry.unseated);
    if (live?.news) tell(live);
    else if (!live && missed.length) pass(missed);
    log.see({ news: told.at(-1)?.n ?? 0 });
    warn();
  });

  return { close: () => clearTimeout(timer) };
}
