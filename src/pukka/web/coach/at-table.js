// The coach at a table in play: hints, warnings, memory questions, and the way to the review.

import { button, iconButton, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { inTurn } from "../lib/modules.js";
import { go } from "../lib/navigation.js";
import { recall, remember } from "../lib/settings.js";
import { confirmSheet, openSheet } from "../lib/sheet.js";
import { wordsOf } from "../table/words.js";
import { coach, train } from "./api.js";
import { badge, estimate, factSentence, moveWithReasons } from "./words.js";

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

  async function hint() {
    const state = now();
    const question = {
      title: t("coach.hint"),
      text: t("coach.hint.marks"),
      yes: t("coach.hint.yes"),
    };
    if (!state.marks.length && !(await confirmSheet(question))) return;
    const { best, next_best: next, gap, error, close } = await ask("hint");
    if (closed || state.turn !== now().turn) return;
    const worse = close ? t("coach.asGood") : t("coach.worse", { gap: estimate(gap, error) });
    const first = badge(t(next ? "coach.bestMove" : "coach.forced"), "good");
    const sheet = openSheet({
      title: t("coach.hint"),
      body: [
        moveWithReasons(state, first, best.move, best.reasons),
        next && moveWithReasons(state, badge(worse), next.move, next.reasons),
      ],
      actions: button(t("coach.showMe"), () => sheet.close(), { kind: "primary" }),
      onClose: () => state.turn === now().turn && board.suggest(best.move),
    });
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
      if (!state.settings.hints || !recall("warnings", false)) return true;
      // Advice that cannot be had must not hold up the move.
      const { warning } = await ask("warning", { move }).catch(() => ({}));
      if (!warning) return true;
      return new Promise((resolve) => {
        /** @param {boolean} answer */
        const choose = (answer) => () => {
          resolve(answer);
          sheet.close();
        };
        const sheet = openSheet({
          title: t("coach.careful"),
          body: h("p", {}, factSentence(state, warning), " ", wordsOf(state)("coach.avoidable")),
          actions: [
            button(t("coach.playAnyway"), choose(true)),
            button(t("coach.thinkAgain"), choose(false), { kind: "primary" }),
          ],
          onClose: () => resolve(false),
        });
      });
    },

    /** @param {Playing} state */
    async shown(state) {
      const myTurn = Boolean(state.legal) && !state.waiting.length;
      hintButton.hidden = !state.settings.hints || state.you.seat === null;
      hintButton.disabled = !myTurn;
      if (state.tag !== "memory" || !myTurn || questioned === state.turn) return;
      questioned = state.turn;
      const { question } = await ask("question").catch(() => ({}));
      if (!question || closed) return;
      const { askFromMemory } = await inTurn(() => import("./memory.js"));
      askFromMemory(question, (out) => ask("answer", { out }));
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
