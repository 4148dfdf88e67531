// What a player may have missed: the last move, and behind it the turns before.

import { card } from "../art/card.js";
import { icon } from "../art/icons.js";
import { fill, h } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { faceAt } from "./pieces.js";
import { isPlaying, teamOf } from "./scene.js";
import { deed, doer, excuse, moveSentence, wordsOf } from "./words.js";

/** @import { Picture } from "./drawing.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Turn } from "./turns.js" */

/** One button for the whole game, so that it keeps the keyboard's focus as moves are made. */
export function createLastMove() {
  const button = h("button.last-move", { "aria-haspopup": "dialog" });
  /** Gives the button, unless nobody has moved. @param {Picture} picture */
  return ({ scene, turns }) => {
    const last = turns.at(-1);
    if (!last) return null;
    // Seep is a game of memory, so a table in play keeps the whole deal for those who ask for aids.
    const whole = !isPlaying(scene) || scene.settings.memory_aids;
    const title = wordsOf(scene)(whole ? "table.turns.deal" : "table.turns.round");
    button.onclick = () =>
      openTurns(scene, whole ? turns : turns.slice(-scene.seats.length), title);
    fill(button, told(scene, last), h("span.sr-only", {}, title), icon("history"));
    return button;
  };
}

/** @param {Scene} scene @param {Turn[]} turns @param {string} title */
function openTurns(scene, turns, title) {
  const lines = turns.map((turn) => h("li", {}, faceAt(scene, turn.seat), told(scene, turn)));
  openSheet({ title, body: h("ol.turns", {}, lines) });
  lines.at(-1)?.scrollIntoView();
}

/** Who did what, with the card played and every card that it touched.
 * @param {Scene} scene @param {Turn} turn */
function told(scene, turn) {
  const t = wordsOf(scene);
  const { seat, move, swept } = turn;
  const face = (/** @type {string} */ code) => h("span", {}, card(code));
  return [
    h("span.sr-only", {}, moveSentence(scene, turn)),
    h(
      "span.told",
      { "aria-hidden": true, dataset: { team: teamOf(scene, seat) } },
      h(
        "span.deed",
        {},
        excuse(turn) && `${excuse(turn)} · `,
        h("b", {}, doer(scene, seat)),
        ` ${deed(scene, turn)}`,
        swept && [" ", h("em", {}, t("word.sweep"))],
      ),
      move.card &&
        h(
          "span.shown",
          { vars: { "--count": move.cards.length + 1 } },
          face(move.card),
          move.cards.length > 0 && h("i", {}, move.kind === "take" ? "›" : "+"),
          move.cards.map(face),
        ),
    ),
  ];
}
