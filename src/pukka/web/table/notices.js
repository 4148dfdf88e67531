// What the player should know about the table itself: the connection, a held-up bot, the clock.

import { icon } from "../art/icons.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { announce } from "../lib/sheet.js";
import { explain } from "../lib/words.js";

/** Seconds left at which the clock grows urgent. */
const SHORT = 10;

/** @param {import("./session.js").Session} session @param {import("./board.js").Board} board */
export function createNotices(session, board) {
  const clock = h("p.clock", { role: "timer" });
  let noticed = "";
  let deadline = 0;
  let ticking = 0;

  function tick() {
    // A sheet covers the board, and the clock must not run unseen.
    const heading = [...document.querySelectorAll("dialog[open] .sheet-head h2")].at(-1);
    if (heading) heading.after(clock);
    else board.corner.append(clock);
    const left = Math.max(0, Math.round((deadline - performance.now()) / 1000));
    fill(clock, icon("clock"), `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`);
    clock.toggleAttribute("data-short", left <= SHORT);
    if (left === SHORT && session.state.legal) announce(t("table.secondsLeft", { count: left }));
  }

  function notice() {
    const { online, live } = session;
    if (!online) return t("table.reconnecting");
    if (live?.trouble) return explain({ code: live.trouble });
    return live?.compiling ? t("table.compiling") : "";
  }

  return {
    /** @param {boolean} fresh Whether `session.live` has just come, and with it the clock. */
    update(fresh) {
      if (noticed !== notice()) {
        noticed = notice();
        board.note("notice", noticed ? { body: noticed } : null);
      }
      if (!fresh) return;
      clearInterval(ticking);
      const seconds = session.live?.clock ?? null;
      if (seconds === null) return fill(clock);
      deadline = performance.now() + seconds * 1000;
      ticking = setInterval(tick, 1000);
      tick();
    },

    close: () => clearInterval(ticking),
  };
}
