// The players round the table: who they are, what they hold and have won, and what they last did.

import { cardBack } from "../art/card.js";
import { h } from "../lib/dom.js";
import { levelName } from "../lib/words.js";
import { faceAt, piece, smallCards } from "./pieces.js";
import { isPlaying, keeperOf, lastCards, placeOf, sideOf, teamOf, who } from "./scene.js";
import { deed, spoken, wordsOf } from "./words.js";

/** @import { Picture } from "./drawing.js" */
/** @import { Scene } from "./scene.js" */

/** @param {Picture} picture */
export function seatPlates({ scene, turns, present }) {
  const t = wordsOf(scene);
  const count = scene.seats.length;
  return scene.seats.map(({ bot, stand_in }, seat) => {
    const at = placeOf(scene, seat);
    const away = !bot && present !== null && !present.includes(seat) && seat !== scene.view.seat;
    const role = [
      stand_in ? t("table.standIn") : away && t("table.away"),
      at !== "near" && teamOf(scene, seat) === 0 && scene.view.seat !== null && t("table.partner"),
      // A side seat is narrow, and the face says "bot".
      bot && (at === "far" ? t("table.bot", { level: levelName(bot) }) : levelName(bot)),
    ].filter(Boolean);
    const name = who(scene, seat);
    const longestWord = Math.max(...name.split(" ").map((word) => word.length));
    const last = turns.slice(-count).findLast((turn) => turn.seat === seat);
    const turn = scene.view.to_move === seat && !scene.waiting?.length;
    return h(
      "div.seat",
      {
        role: "group",
        "aria-label": name,
        dataset: { seat, at, team: teamOf(scene, seat), turn, away },
      },
      h(
        "div.plate",
        {},
        h("span.portrait", {}, winnings(scene, seat), faceAt(scene, seat), dealer(scene, seat)),
        h(
          "span.tag",
          {},
          h("span.name", { vars: { "--letters": longestWord } }, name),
          role.length > 0 &&
            h(
              "span.role",
              {},
              role.map((part) => h("span", {}, part)),
            ),
        ),
        at !== "near" && held(scene, seat),
        h(
          "span.caption",
          { "aria-hidden": true },
          last && [deed(scene, last), last.move.card && smallCards([last.move.card])],
        ),
      ),
    );
  });
}

/** The cards left to deal. @param {Scene} scene */
export function stock(scene) {
  const t = wordsOf(scene);
  const count = scene.view.stock;
  if (lastCards(scene)) return h("span.last-cards", {}, t("table.lastCards"));
  const props = { role: "img", "aria-label": t("table.stock", { count }) };
  return count > 0 && h("span.stash", props, cardBack(), h("b", {}, count));
}

/** @param {Scene} scene @param {number} seat */
function dealer(scene, seat) {
  const t = wordsOf(scene);
  const props = { role: "img", "aria-label": t("table.dealer") };
  return scene.view.dealer === seat && h("span.dealer", props, t("table.dealerMark"));
}

/** @param {Scene} scene @param {number} seat */
function held(scene, seat) {
  const open = scene.hands?.[seat];
  const count = scene.view.hand_sizes[seat] ?? 0;
  return h(
    open ? "span.open-hand" : "span.backs",
    {
      role: "img",
      "aria-label": open?.length ? spoken(open) : wordsOf(scene)("table.holds", { count }),
      vars: { "--count": count },
    },
    Array.from({ length: count }, (_, index) => {
      const element = piece(scene, open?.[index] ?? null, `seat-${seat}-${index}`);
      element.style.setProperty("--index", String(index));
      return element;
    }),
  );
}

/**
 * A side's face-down winnings, which one partner keeps. At a table in play the scoreboard counts
 * them, if anything may.
 * @param {Scene} scene @param {number} seat
 */
function winnings(scene, seat) {
  const count = scene.view.captured[sideOf(scene, seat)]?.length ?? 0;
  if (!count || seat !== keeperOf(scene, sideOf(scene, seat))) return null;
  if (isPlaying(scene)) return h("span.winnings.stash", { "aria-hidden": true }, cardBack());
  const props = { role: "img", "aria-label": wordsOf(scene)("table.won", { count }) };
  return h("span.winnings.stash", props, cardBack(), h("b", {}, count));
}
