// The coach at a table in play: hints, warnings, memory questions, and the way to the review.

import { button, iconButton, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { inTurn } from "../lib/modules.js";
import { go } from "../lib/navigation.js";
import { recall, remember } from "../lib/settings.js";
import { confirmSheet } from "../lib/sheet.js";
import { coach, train } from "./api.js";
import { hintNote } from "./hint.js";
import { sentences } from "./words.js";

/** @import { Board } from "../table/board.js" */
/** @import { Playing, Session } from "../table/session.js" */

/** @param {{session: Session, board: Board}} table */
export function coachAtTable({ session, board }) {
  const now = () => /** @type {Playing} */ (session.state);
  /** @param {string} route @param {object} [more] */
  const ask = (route, more) =>
    coach("POST", `/tables/${session.state.id}/${route}`, { turn: now().turn, ...more });
  const hintButton = iconButton("hint", t("coach.hint"), hint);
  hintButton.hidden = true;
  let questioned = -1;
  let closed = false;
  /** The turn that the coach's note is about. */
  let noted = -1;
  /** Calls off the move that a warning holds up. */
  let withdraw = () => {};

  function dismiss() {
    withdraw();
    board.note("coach", null);
  }

  async function hint() {
    const state = now();
    const question = {
      title: t("coach.hint"),
      text: t("coach.hint.marks"),
      yes: t("coach.hint.yes"),
    };
    if (!state.marks.length && !(await confirmSheet(question))) return;
    const advice = await ask("hint");
    if (closed || state.turn !== now().turn) return;
    board.suggest(advice.best.move);
    noted = state.turn;
    board.note("coach", hintNote(state, advice, dismiss));
  }

  return {
    buttons: [hintButton],

    menu() {
      const keep = (/** @type {boolean} */ on) => remember("warnings", on);
      const [label, note] = [t("coach.warnings"), t("coach.warnings.note")];
      return now().settings.hints ? [toggle(label, recall("warnings", false), keep, note)] : [];
    },

    /** Whether to go on with the move. @param {string} move */
    async beforeMove(move) {
      const state = now();
      withdraw();
      if (!state.settings.hints || !recall("warnings", false)) return true;
      // Advice that cannot be had must not hold up the move.
      const { warning } = await ask("warning", { move }).catch(() => ({}));
      if (!warning) return true;
      if (closed || state.turn !== now().turn) return false;
      dismiss();
      noted = state.turn;
      return new Promise((resolve) => {
        withdraw = () => resolve(false);
        const playAnyway = () => {
          resolve(true);
          dismiss();
        };
        board.note("coach", {
          tone: "warn",
          body: h("p", {}, h("b", {}, t("coach.careful")), " ", sentences(state, [warning])),
          actions: [
            button(t("coach.playAnyway"), playAnyway),
            button(t("coach.thinkAgain"), dismiss, { kind: "primary" }),
          ],
        });
      });
    },

    /** @param {Playing} state */
    async shown(state) {
      const myTurn = Boolean(state.legal) && !state.waiting.length;
      hintButton.hidden = !state.settings.hints || state.you.seat === null;
      hintButton.disabled = !myTurn;
      if (noted !== state.turn) dismiss();
      if (state.tag !== "memory" || !myTurn || questioned === state.turn) return;
      questioned = state.turn;
      const { question } = await ask("question").catch(() => ({}));
      if (!question || closed) return;
      const { askFromMemory } = await inTurn(() => import("./memory.js"));
      const open = () => askFromMemory(question, answer);
      /** @param {string[]} out */
      const answer = (out) => ask("answer", { out }).finally(dismiss);
      // The note is the way back, if the question is closed to look at the table.
      noted = state.turn;
      board.note("coach", { body: t("memory.waits"), actions: button(t("memory.answer"), open) });
      open();
    },

    /** @param {Playing} state */
    sheetActions({ id, match, tag, status, rules }) {
      const review = () => go(`/review/${id}/${match}`);
      const actions = [button(t("coach.review"), review, { icon: "chart" })];
      const [kind, challenge] = status === "over" && tag ? tag.split(":") : [];
      const again = () => train({ rules: rules.name, options: rules.changed });
      const compare = () => go(`/challenge/${challenge}`);
      if (kind === "memory") actions.push(button(t("memory.again"), again, { kind: "primary" }));
      if (challenge) actions.push(button(t("coach.compare"), compare, { kind: "primary" }));
      return actions;
    },

    close() {
      closed = true;
    },
  };
}
