// A hint: the move and its reason in the table's banner, and the other moves behind a button.

import { iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { openSheet } from "../lib/sheet.js";
import { badge, costs, moveLine, moveWithReasons, replyLine, sentences } from "./words.js";

/** @import { Scene } from "../table/scene.js" */
/** @import { Hint } from "#answers" */

/** @param {Scene} scene @param {Hint} hint @param {() => void} dismiss */
export function hintNote(scene, hint, dismiss) {
  const { best, next_best: second, close } = hint;
  const equal = second && close;
  const body = h(
    "div.hint",
    {},
    moveLine(scene, best.move),
    h("p", {}, second ? sentences(scene, best.reasons) : t("coach.forced")),
    equal && h("span.move-line.reply", {}, t("coach.asGood"), moveLine(scene, second.move)),
  );
  const compare = () => openSheet({ title: t("coach.hint"), body: comparison(scene, hint) });
  const actions = [
    second && iconButton("list", t("coach.otherMoves"), compare),
    iconButton("close", t("common.close"), dismiss),
  ];
  return { body, actions };
}

/** @param {Scene} scene @param {Hint} hint */
function comparison(scene, { best, next_best: second, close, avoid, reply }) {
  const worse = close ? avoid : second;
  const first = badge(t("coach.bestMove"), "good");
  return [
    moveWithReasons(scene, first, best.move, best.reasons, reply && replyLine(scene, reply)),
    close &&
      second &&
      moveWithReasons(scene, badge(t("coach.asGood")), second.move, second.reasons),
    worse && moveWithReasons(scene, costs(worse.cost), worse.move, worse.reasons),
  ];
}
