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
    best.reasons.length > 0 && h("p", {}, sentences(scene, best.reasons)),
    equal && h("span.move-line.reply", {}, t("coach.asGood"), moveLine(scene, second.move)),
    !best.reasons.length && inPlaceOfAReason(scene, hint),
  );
  const compare = () => openSheet({ title: t("coach.hint"), body: comparison(scene, hint) });
  const actions = [
    second && iconButton("list", t("coach.otherMoves"), compare),
    iconButton("close", t("common.close"), dismiss),
  ];
  return { body, actions };
}

/** When nothing sets the best move apart: what to avoid. @param {Scene} scene @param {Hint} hint */
function inPlaceOfAReason(scene, { next_best: second, avoid }) {
  if (!avoid) return h("p", {}, t(second ? "coach.tossUp" : "coach.forced"));
  return [
    h("span.move-line.reply", {}, t("coach.worse"), moveLine(scene, avoid.move)),
    h("p", {}, sentences(scene, avoid.reasons.slice(0, 1))),
  ];
}

/** @param {Scene} scene @param {Hint} hint */
function comparison(scene, { best, next_best: second, close, avoid, reply }) {
  const worse = close ? avoid : second;
  const answer = reply && replyLine(scene, reply);
  return [
    moveWithReasons(scene, badge(t("coach.bestMove"), "good"), best.move, best.reasons),
    close &&
      second &&
      moveWithReasons(scene, badge(t("coach.asGood")), second.move, second.reasons),
    worse && moveWithReasons(scene, costs(worse.cost), worse.move, worse.reasons, answer),
  ];
}
