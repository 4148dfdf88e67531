// The one question that the table has for this player now: a take-back, or a seat that holds up play.

import { button } from "../lib/controls.js";
import { t } from "../lib/i18n.js";
import { actionsAt, openSeat, standIn, USUAL_BOT } from "./seating.js";
import { isAway, nameAt } from "./seats.js";

/** @import { Board } from "../table/board.js" */
/** @import { Session } from "../table/session.js" */
/** @typedef {{kind: "asked" | "asking" | "away" | "empty" | "free", seat: number}} Matter */

/** A reload or a change of network is over sooner than this, and is nobody else's business. */
const AWAY_AFTER_MS = 5000;

/** @param {Session} session @param {Board} board */
export function createPrompt(session, board) {
  /** @type {Map<number, number>} since when each absent seat has been away */
  const awaySince = new Map();
  /** @type {Set<number>} absent seats that this player has chosen to wait for */
  const waitedFor = new Set();
  let timer = 0;
  let drawn = "";

  /** @returns {Matter | undefined} */
  function matter() {
    const { take_back, you, seats, view, waiting } = session.state;
    if (take_back?.seat === you.seat) return { kind: "asking", seat: take_back.seat };
    if (take_back?.needs.includes(you.seat ?? -1)) return { kind: "asked", seat: take_back.seat };
    const free = seats.findIndex(({ open }, seat) => open && !waitedFor.has(seat));
    if (free >= 0) return { kind: you.seat === null ? "free" : "empty", seat: free };
    const late = (waiting.length ? waiting : [view?.to_move ?? -1]).find(
      (seat) =>
        performance.now() - (awaySince.get(seat) ?? Infinity) >= AWAY_AFTER_MS &&
        !waitedFor.has(seat) &&
        actionsAt(session, seat).includes("standIn"),
    );
    return late === undefined ? undefined : { kind: "away", seat: late };
  }

  /** @param {Matter} shown */
  function answers({ kind, seat }) {
    /** @type {(agree: boolean) => () => unknown} */
    const answer = (agree) => () => session.post("/take-back", { agree });
    const wait = () => {
      waitedFor.add(seat);
      draw();
    };
    const manage = session.state.you.host && (() => openSeat(session, seat));
    const [no, yes] = {
      asked: [answer(false), answer(true)],
      asking: [answer(false)],
      away: [wait, () => standIn(session, seat, USUAL_BOT)],
      empty: [wait, manage],
      free: [wait, () => openSeat(session, seat)],
    }[kind];
    return [
      no && button(t(`prompt.${kind}.no`), no),
      yes && button(t(`prompt.${kind}.yes`), yes, { kind: "primary" }),
    ];
  }

  function draw() {
    const shown = matter();
    const now = shown ? `${shown.kind} ${shown.seat}` : "";
    if (now === drawn) return;
    drawn = now;
    if (!shown) return board.note("prompt", null);
    const body = t(`prompt.${shown.kind}`, { name: nameAt(session.state.seats, shown.seat) });
    board.note("prompt", { body, actions: answers(shown) });
  }

  function update() {
    session.state.seats.forEach(({ open }, seat) => {
      const away = isAway(session, seat);
      if (!away) awaySince.delete(seat);
      if (!away && !open) waitedFor.delete(seat);
      if (away && !awaySince.has(seat)) awaySince.set(seat, performance.now());
    });
    clearTimeout(timer);
    if (awaySince.size) timer = setTimeout(update, 1000);
    draw();
  }

  return { update, close: () => clearTimeout(timer) };
}
