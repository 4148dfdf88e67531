// Finding a move in one position: the part that lessons, puzzles and second tries share.

import { card } from "../art/card.js";
import { button, iconButton } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { openSheet } from "../lib/sheet.js";
import { smallCards } from "../table/pieces.js";
import { sideName, sidesOf } from "../table/scene.js";
import { spoken } from "../table/words.js";
import { coach, playerName } from "./api.js";
import { createStage } from "./stage.js";
import "./words.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Scene, Step } from "../table/scene.js" */

/**
 * @typedef {{right: boolean, line: {step: Step, scene: Scene}[], comment: any}} Outcome
 *
 * @typedef {object} Exercise
 * @property {string} address The position's, on the server.
 * @property {string} kind
 * @property {string} title
 * @property {string} back
 * @property {boolean} [history] Whether the cards already played matter.
 * @property {(scene: Scene, played: string | null) => Child} task
 * @property {(helped: boolean) => boolean} counts Whether a right move is recorded as solved.
 * @property {(outcome: Outcome, scene: Scene, helped: boolean) => Child} comment
 * @property {(outcome: Outcome) => (HTMLElement | false | undefined)[]} onward
 */

const FEW_UNSEEN = 9;

/** @param {HTMLElement} root @param {Exercise} exercise */
export async function runExercise(root, exercise) {
  const path = `/positions/${exercise.address}`;
  /** @type {{scene: Scene, unseen: string[], played: string | null}} */
  const { scene, unseen, played } = await coach("GET", path);
  for (const seat of scene.seats) seat.name ??= seat.bot ? null : playerName();
  const tools = exercise.history && iconButton("list", t("coach.gone"), () => openGone(scene));
  const { board, say, actions, show, point } = createStage(
    root,
    { ...exercise, tools },
    { onMove, ask: (selection) => coach("POST", `${path}/choices`, selection) },
  );
  /** Goes up when the position is set again, which ends a line that is being played out. */
  let round = 0;
  let helped = false;

  function begin() {
    round++;
    show(scene);
    say(
      exercise.task(scene, played),
      exercise.history && unseen.length <= FEW_UNSEEN && stillOut(unseen),
    );
    fill(actions, button(t("coach.showMe"), showSolution, { icon: "hint" }));
  }

  async function showSolution() {
    /** @type {Outcome} */
    const { line } = await coach("POST", `${path}/try`, {});
    helped = true;
    board.suggest(line[0].step.move);
  }

  /** @param {string} move */
  async function onMove(move) {
    const mine = round;
    /** @type {Outcome} */
    const outcome = await coach("POST", `${path}/try`, {
      move,
      counts: exercise.counts(helped),
    });
    if (mine !== round) return;
    const again = button(t("common.retry"), begin, { kind: outcome.right ? undefined : "primary" });
    const onward = exercise.onward(outcome).filter(Boolean);
    say(exercise.comment(outcome, scene, helped));
    fill(actions, outcome.right ? [again, onward] : [onward, again]);
    /** @type {HTMLElement | null} */ (actions.lastElementChild)?.focus();
    let last = scene;
    for (const { step, scene: after } of outcome.line) {
      // Nobody is about to play, so nobody is shown as being waited for.
      const view = { ...after.view, to_move: null };
      last = { ...scene, ...after, view };
      if (mine === round) await board.play(step, last);
    }
    const follower = ((scene.view.seat ?? 0) + 1) % scene.seats.length;
    if (mine === round && outcome.comment.reply) point(last, follower, outcome.comment.reply.move);
  }

  begin();
  return () => {
    round++;
    board.close();
  };
}

/** @param {boolean} right @param {string} text */
export const remark = (right, text) =>
  h(
    "p.remark",
    { dataset: { right } },
    h("b", {}, t(right ? "coach.right" : "coach.wrong")),
    " ",
    text,
  );

/** Opens a table that plays out the deal from a position. @param {string} address @param {string} [move] */
export async function playOn(address, move) {
  const body = { name: playerName(), move };
  go(`/t/${(await coach("POST", `/positions/${address}/play-on`, body)).table}`);
}

/** @param {string[]} cards */
const stillOut = (cards) =>
  h(
    "p.move-line",
    {},
    t("coach.stillOut"),
    smallCards(cards),
    h("span.sr-only", {}, spoken(cards)),
  );

/** What a player who had been there would remember. @param {Scene} scene */
function openGone(scene) {
  const { captured, last_taker } = scene.view;
  const sides = sidesOf(scene).map((side) => {
    const cards = captured[side] ?? [];
    const bySuit = [..."SHDC"].flatMap((suit) => cards.filter((code) => code.endsWith(suit)));
    const count = t("coach.cardCount", { count: cards.length });
    const about = [sideName(scene, side), count, side === last_taker && t("coach.tookLast")];
    return h(
      "div.stack",
      {},
      h("h3", {}, about.filter(Boolean).join(" · ")),
      h(
        "div.card-grid",
        {},
        bySuit.map((code) => card(code)),
      ),
    );
  });
  openSheet({ title: t("coach.gone"), body: sides });
}
