// Pass and play at the table. Between turns the board shows what an onlooker would see, under a
// cover that only the next player's tap lifts.

import { button } from "../lib/controls.js";
import { fill, h, loadStyles } from "../lib/dom.js";
import { loadMessages } from "../lib/i18n.js";
import { announce } from "../lib/sheet.js";
import { faceAt, smallCards } from "../table/pieces.js";
import { betweenDeals, seatName, withHandHidden } from "../table/scene.js";
import { turnsLeadingTo } from "../table/turns.js";
import { deed, doer, moveSentence, spoken, turnSentence, wordsOf } from "../table/words.js";

/** @import { Board } from "../table/board.js" */
/** @import { Playing, TableEvent } from "../table/session.js" */

await Promise.all([loadMessages("passing"), loadStyles("passing")]);

/** Milliseconds in which a tap was meant for the hand that lay there, and must not show the next. */
const SETTLING = 600;

/**
 * Stands between the table's states and the board.
 * @param {Board} board @param {(state: Playing, event?: TableEvent) => void} present
 */
export function coverBetweenTurns(board, present) {
  /** As the table told it, with the hand of whoever is to move. @type {Playing} */
  let latest;
  /** The seat that is drawn nearest: the last to have lifted the cover. @type {number} */
  let holder;
  /** Nobody has been asked for the phone yet, or someone has, or has said yes, or sees their cards.
   * @type {"down" | "invited" | "lifting" | "up"} */
  let stage = "down";
  let undone = false;

  const isHeld = () => stage === "lifting" || stage === "up";
  const forgetMissed = () => board.note("missed", null);

  /** @param {Playing} state */
  function masked(state) {
    const view = { ...withHandHidden(state).view, seat: null };
    return { ...state, view, legal: null, bottom: holder };
  }

  /** This comes before a move is played out, since cards that leave the board are seen to fly. */
  function putDown() {
    stage = "down";
    board.cover(h("span"));
    forgetMissed();
    for (const heard of document.querySelectorAll(".announcer")) fill(heard);
  }

  /** @param {number} seat */
  function invite(seat) {
    stage = "invited";
    const [t, since] = [wordsOf(latest), performance.now()];
    const title = t("passing.to", { name: seatName(latest, seat) });
    const lift = () => {
      if (performance.now() - since < SETTLING) return;
      stage = "lifting";
      holder = seat;
      present(latest);
    };
    const show = button(t("passing.show"), lift, { kind: "primary", icon: "eye" });
    const words = h("p", {}, h("b", {}, title), undone && h("small", {}, t("passing.undone")));
    const vars = { "--settling": `${SETTLING}ms` };
    board.cover(h("div.handover", { vars }, faceAt(masked(latest), seat), words, show));
    announce(title);
    show.focus({ preventScroll: true });
  }

  /** A phone that is locked or put aside may be picked up by anyone. */
  function onHidden() {
    if (!document.hidden || !isHeld()) return;
    putDown();
    present(masked(latest));
  }
  document.addEventListener("visibilitychange", onHidden);

  return {
    /** The player has reached for a card, and has no more use for the news. */
    touched: forgetMissed,

    /** @param {Playing} state @param {TableEvent} [event] */
    push(state, event) {
      holder ??= state.you.seat ?? 0;
      if (state.turn !== latest?.turn) {
        undone = event?.kind === "undo";
        // Seep's caller plays next too, and keeps the phone.
        if (!isHeld() || state.view.seat !== holder) putDown();
      }
      latest = state;
      present(isHeld() ? state : masked(state), event);
    },

    /** @param {Playing} state The one that the board has come to. */
    shown(state) {
      const { seat, hand } = state.view;
      if (stage === "lifting" && seat === holder) {
        stage = "up";
        board.cover(null);
        announce(wordsOf(state)("table.read.hand", { cards: spoken(hand) }));
        board.note("missed", missed(state, seat));
      } else if (stage === "down" && seat === null) {
        const next = state.n === latest.n ? latest.view.seat : null;
        if (next !== null) invite(next);
        else board.cover(!betweenDeals(state) && h("p.muted", {}, turnSentence(state)));
      }
    },

    close: () => document.removeEventListener("visibilitychange", onHidden),
  };
}

/** The turns since this seat's last. The banner tells one by itself.
 * @param {Playing} state @param {number} seat */
function missed(state, seat) {
  const all = turnsLeadingTo(state.view, []);
  const turns = all.slice(all.findLastIndex((turn) => turn.seat === seat) + 1);
  if (turns.length < 2) return null;
  const lines = turns.map((turn) => {
    const { card, cards, kind } = turn.move;
    return h(
      "li",
      {},
      h("span.sr-only", {}, moveSentence(state, turn), " "),
      h(
        "span",
        { "aria-hidden": true },
        faceAt(state, turn.seat),
        h(
          "span.did",
          {},
          h("b", {}, doer(state, turn.seat)),
          ` ${deed(state, turn)}`,
          turn.swept && [" ", h("em", {}, wordsOf(state)("word.sweep"))],
        ),
        card && smallCards([card]),
        cards.length > 0 && [kind === "take" ? "›" : "+", smallCards(cards, 5)],
      ),
    );
  });
  return { body: h("ol.missed", { "aria-label": wordsOf(state)("passing.missed") }, lines) };
}
