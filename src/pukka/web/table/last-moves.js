// What a player may have missed: the last move, and behind it the turns before.

import { card } from "../art/card.js";
import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { faceAt } from "./pieces.js";
import { teamOf } from "./scene.js";
import { deed, doer, moveSentence, wordsOf } from "./words.js";

/** @import { Picture } from "./drawing.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Turn } from "./turns.js" */

/** @param {Picture} picture */
export function lastMove({ scene, turns }) {
  const last = turns.at(-1);
  if (!last) return null;
  // Seep is a game of memory, so a table in play keeps the whole deal for those who ask for aids.
  const whole = scene.settings?.memory_aids ?? true;
  const title = wordsOf(scene)(whole ? "table.turns.deal" : "table.turns.round");
  const open = () => openTurns(scene, whole ? turns : turns.slice(-scene.seats.length), title);
  return h(
    "button.last-move",
    { onclick: open, "aria-haspopup": "dialog" },
    told(scene, last),
    h("span.sr-only", {}, title),
    icon("history"),
  );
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
  const { seat, move, swept, late } = turn;
  const face = (/** @type {string} */ code) => h("span", {}, card(code));
  return [
    h("span.sr-only", {}, moveSentence(scene, turn)),
    h(
      "span.told",
      { "aria-hidden": true, dataset: { team: teamOf(scene, seat) } },
      h(
        "span.deed",
        {},
        late && `${t("table.late")} · `,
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
