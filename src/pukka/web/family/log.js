// All that has been said and told at a table, and how much of it this browser has seen.

import { api } from "../lib/http.js";
import { recall, remember } from "../lib/settings.js";
import { newsOf, settingsNews } from "./news.js";

/** @import { ShownEvent } from "#answers" */
/** @import { Session, State } from "../table/session.js" */

/** A line of chat, or an event with its `news`.
 * @typedef {ShownEvent & {news?: string | null, unseated?: boolean}} Entry */
/**
 * @typedef {object} Seen
 * @property {number} chat the number of the last line that was read
 * @property {number | null} news the same for news; null before the first visit
 * @property {number[]} noted the warnings that have been put away
 * @property {boolean} offered whether notifications have been offered
 */
/** @typedef {ReturnType<typeof createLog>} Log */

const TABLES_REMEMBERED = 50;

/** @param {Session} session */
export function createLog(session) {
  /** By number, since the socket and the history overlap. @type {Map<number, Entry>} */
  const entries = new Map();
  /** @type {Set<(live?: Entry) => void>} */
  const listeners = new Set();
  let before = session.state;

  async function load() {
    const { lines, notices } = await api("GET", `/api/tables/${session.id}/chat`);
    const { sides } = session.state.rules;
    const told = notices.map((each) => ({ ...each, news: newsOf(each, each.seats, sides) }));
    for (const entry of [...lines, ...told.filter(({ news }) => news)]) entries.set(entry.n, entry);
    for (const listener of listeners) listener();
  }

  /** @param {ShownEvent} event @param {State} state */
  function hear(event, { seats, rules, settings, you }) {
    const news =
      event.kind === "settings"
        ? settingsNews(before.settings, settings)
        : newsOf(event, seats, rules.sides);
    if (!news && event.kind !== "chat") return;
    const entry = { ...event, news, unseated: before.you.seat !== null && you.seat === null };
    entries.set(entry.n, entry);
    for (const listener of listeners) listener(entry);
  }

  // A failure here is the connection's, which the table reports. Its return brings a "state".
  let loaded = false;
  const catchUp = () =>
    load().then(
      () => (loaded = true),
      () => (loaded = false),
    );
  const stop = session.subscribe(({ type, event, state }) => {
    if (!state) return;
    if (event) hear(event, state);
    else if (type === "state" && (!loaded || state.n > before.n)) catchUp();
    before = state;
  });
  catchUp();

  /** @returns {Record<string, Seen>} */
  const tables = () => recall("seen", {});
  /** @returns {Seen} */
  const seen = () => tables()[session.id] ?? { chat: 0, news: null, noted: [], offered: false };

  return {
    /** Oldest first. */
    entries: () => [...entries.values()].sort((a, b) => a.n - b.n),
    seen,

    /** @param {Partial<Seen>} changes */
    see(changes) {
      const others = Object.entries(tables()).filter(([id]) => id !== session.id);
      const latest = [...others, [session.id, { ...seen(), ...changes }]];
      remember("seen", Object.fromEntries(latest.slice(-TABLES_REMEMBERED)));
    },

    /** @param {(live?: Entry) => void} listener given no entry when the history has come */
    subscribe: (listener) => void listeners.add(listener),

    close() {
      stop();
      listeners.clear();
    },
  };
}
