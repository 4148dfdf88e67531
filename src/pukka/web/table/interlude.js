// Between deals and after the match: the score sheet, the result, and the ways to go on.

import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { inTurn } from "../lib/modules.js";
import { go } from "../lib/navigation.js";
import { openSheet } from "../lib/sheet.js";
import { levelName } from "../lib/words.js";
import { sparks } from "./moments.js";
import { betweenDeals } from "./playback.js";
import { outcome, triumph, verdict } from "./result.js";
import { footnotes, scoreTable } from "./score-sheet.js";
import { isChallenge } from "./session.js";
import { sound } from "./sound.js";

/** @import { Playing, Session } from "./session.js" */

/**
 * @param {Session} session
 * @param {(state: Playing) => HTMLElement[]} extraActions A primary one replaces "Play again".
 */
export function createInterlude(session, extraActions) {
  /** What lies on the empty table, for a player who has put the sheet away. */
  const element = h("div.interlude");
  /** @type {ReturnType<typeof openSheet> | undefined} */
  let sheet;
  let current = "";

  /** @param {Playing} state @param {boolean} swap */
  const rematch = ({ match }, swap) =>
    // Somebody else may have asked first, and then the new match waits for us.
    session.state.match > match
      ? session.post("/ready")
      : session.post("/rematch", { match, swap });

  /** The ways on, the likeliest last. @param {Playing} state */
  function onward(state) {
    const { you, status, result, rules, view } = state;
    if (you.seat === null) return [];
    if (status !== "over") {
      const label = t(view.previous_deal ? "table.nextDeal" : "table.ready");
      return [button(label, () => session.post("/ready"), { kind: "primary" })];
    }
    const theirs = extraActions(state).filter(isPrimary);
    if (theirs.length) return theirs;
    const level = result?.next_level;
    const again = () => rematch(state, false);
    const stepUp = async () => {
      const { startSolo } = await inTurn(() => import("../screens/start.js"));
      await startSolo(rules.name, { options: rules.changed, level: level ?? undefined });
    };
    return [
      button(t("table.playAgain"), again, { kind: level ? undefined : "primary" }),
      level &&
        button(t("table.nextLevel", { level: levelName(level) }), stepUp, { kind: "primary" }),
    ];
  }

  /** @param {Playing} state */
  function open(state) {
    const last = state.view.previous_deal;
    if (!last) return;
    const over = state.status === "over";
    const deal = state.view.deal - Number(!over);
    const swap = over && state.solo && state.you.seat !== null && !isChallenge(state);
    const check = async () =>
      (await inTurn(() => import("../family/shuffle-check.js"))).shuffleCheck(state, deal);
    const actions = onward(state);
    sheet?.close();
    sheet = openSheet({
      title: over ? verdict(state) : t("table.dealScore", { deal }),
      body: [
        over && outcome(state),
        scoreTable(state, last),
        footnotes(state, last),
        h(
          "div.afterwards",
          {},
          extraActions(state).filter((action) => !isPrimary(action)),
          swap && button(t("table.swap"), () => rematch(state, true), { icon: "swap" }),
          !isChallenge(state) && button(t("table.checkShuffle"), check, { icon: "check" }),
          over && button(t("common.home"), () => go("/"), { icon: "back" }),
        ),
      ],
      actions: actions.length ? actions : null,
    });
    sheet.element.classList.add("results");
    if (triumph(state)) sheet.element.append(sparks());
  }

  return {
    element,

    /** @param {Playing} state */
    update(state) {
      const pause = betweenDeals(state) ? `${state.match} ${state.view.deal} ${state.status}` : "";
      if (pause === current) return;
      current = pause;
      if (!pause) {
        sheet?.close();
        return fill(element);
      }
      fill(
        element,
        state.status === "over" && h("h2", {}, verdict(state)),
        state.view.previous_deal
          ? button(t("table.scoreSheet"), () => open(state), { icon: "list" })
          : h("h2", {}, t("table.rematch")),
        onward(state),
      );
      open(state);
      if (state.result) sound(triumph(state) ? "won" : "over");
    },

    close: () => sheet?.close(),
  };
}

/** @param {HTMLElement} action */
const isPrimary = (action) => action.classList.contains("primary");
