// The strip at the top of a live table: the menu, the running score, and help close to hand.

import { iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { ApiError } from "../lib/http.js";
import { t } from "../lib/i18n.js";
import { openMenu } from "./menu.js";
import { createScoreboard } from "./scoreboard.js";

/** @import { Playing, Session } from "./session.js" */

/**
 * @param {Session} session
 * @param {{buttons: HTMLElement[], menu: () => HTMLElement[]}} coach
 * @param {() => void} onUndo
 */
export function createTopBar(session, coach, onUndo) {
  async function undo() {
    onUndo();
    try {
      await session.post("/undo", { turn: session.state.turn });
    } catch (error) {
      // A bot moved while the request was on its way; the same move of ours is still the last.
      if (!(error instanceof ApiError && error.code === "stale")) throw error;
      await session.post("/undo", { turn: error.details.turn });
    }
  }

  const scoreboard = createScoreboard();
  const undoButton = iconButton("undo", t("table.undo"), undo);
  const menu = () => openMenu(session, undo, coach.menu());
  const tools = h("div.tools", {}, undoButton, coach.buttons);
  return {
    parts: [
      iconButton("menu", t("table.menu"), menu),
      scoreboard.scores,
      tools,
      scoreboard.tallies,
    ],

    /** @param {HTMLElement} buttons */
    add: (buttons) => tools.append(buttons),

    /** @param {Playing} state */
    update(state) {
      undoButton.hidden = !undoIsInBar(state);
      undoButton.disabled = !state.may.includes("undo");
      scoreboard.update(state);
    },
  };
}

/** At a family table it is in the menu, and a challenge has none. @param {Playing} state */
const undoIsInBar = ({ mode, you }) =>
  ["solo", "practice", "passing"].includes(mode) && you.seat !== null;
