// The strip at the top of a live table: the menu, the running score, and help close to hand.

import { iconButton } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { ApiError } from "../lib/http.js";
import { t } from "../lib/i18n.js";
import { openMenu, openRules } from "./menu.js";
import { scoreboard } from "./scoreboard.js";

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

  const scores = h("dl.scores");
  const undoButton = iconButton("undo", t("table.undo"), undo);
  const menu = () => openMenu(session, undo, coach.menu());
  const help = iconButton("help", t("common.rules"), () => openRules(session.state));
  const tools = h("div.tools", {}, help, undoButton, coach.buttons);
  return {
    parts: [iconButton("menu", t("table.menu"), menu), scores, tools],

    /** The family's buttons take the place of Undo, which is then in the menu.
     * @param {HTMLElement} buttons */
    add(buttons) {
      undoButton.remove();
      tools.append(buttons);
    },

    /** @param {Playing} state */
    update(state) {
      undoButton.disabled = !state.can_undo;
      undoButton.hidden = state.you.seat === null;
      fill(scores, scoreboard(state));
    },
  };
}
