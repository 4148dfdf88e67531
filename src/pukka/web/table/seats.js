// The players round the table: who they are, what they hold and have won, and what they last did.

import { avatar } from "../art/avatars.js";
import { cardBack } from "../art/card.js";
import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { cardText, levelName } from "../lib/words.js";
import { piece } from "./pieces.js";
import { nearSeat, sideOf, teamOf, who } from "./scene.js";
import { spoken, wordsOf } from "./words.js";

/** @import { Move } from "./notation.js" */
/** @import { Scene } from "./scene.js" */

/** @typedef {{seat: number, move: Move, deed: string}} Deed */

/** Where the seats are drawn, clockwise from the nearest, by number of players. */
const PLACES = [
  ["near", "far"],
  ["near", "left", "right"],
  ["near", "left", "far", "right"],
];

/**
 * @param {Scene} scene
 * @param {Deed[]} deeds The latest moves, oldest first.
 * @param {number[] | null} present The people who are connected, if that is known.
 */
export function seatPlates(scene, deeds, present) {
  const count = scene.seats.length;
  return scene.seats.map((_, seat) => {
    const ahead = (seat - nearSeat(scene)) * (scene.rules.clockwise ? 1 : -1);
    const at = PLACES[count - 2]?.[(ahead + count) % count];
    const { bot, stand_in } = scene.seats[seat] ?? {};
    const away = !bot && present !== null && !present.includes(seat) && seat !== scene.view.seat;
    const t = wordsOf(scene);
    const role = [
      stand_in ? t("table.standIn") : away && t("table.away"),
      at !== "near" && teamOf(scene, seat) === 0 && scene.view.seat !== null && t("table.partner"),
      bot && t("table.bot", { level: levelName(bot) }),
    ].filter(Boolean);
    const last = deeds.findLast((deed) => deed.seat === seat);
    const turn = scene.view.to_move === seat && !scene.waiting?.length;
    return h(
      "div.seat",
      {
        role: "group",
        "aria-label": who(scene, seat),
        dataset: { seat, at, team: teamOf(scene, seat), turn, away },
      },
      h(
        "div.plate",
        {},
        h(
          "span.portrait",
          {},
          avatar({ ...scene.seats[seat], seat }),
          scene.view.dealer === seat &&
            h(
              "span.dealer",
              { role: "img", "aria-label": t("table.dealer") },
              t("table.dealerMark"),
            ),
        ),
        h("span.name", {}, who(scene, seat)),
        h(
          "span.role",
          {},
          role.map((part) => h("span", {}, part)),
        ),
        at !== "near" && held(scene, seat),
        winnings(scene, seat),
        h("span.caption", {}, last && caption(last)),
      ),
    );
  });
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

/** The side's face-down winnings, which partners share. @param {Scene} scene @param {number} seat */
function winnings(scene, seat) {
  const t = wordsOf(scene);
  const side = sideOf(scene, seat);
  const count = scene.view.captured[side]?.length ?? 0;
  const sweeps = scene.view.sweeps[side] ?? 0;
  const scored = Boolean(scene.view.sweep_points[side]);
  const label = [t("table.won", { count }), scored && t("table.sweeps", { count: sweeps })];
  return h(
    "span.winnings",
    { role: "img", "aria-label": label.filter(Boolean).join(", "), dataset: { count } },
    h("span.stash", {}, cardBack(), h("b", {}, String(count))),
    scored && h("span.swept", {}, icon("star"), sweeps > 1 && String(sweeps)),
  );
}

/** @param {Deed} last */
function caption({ move, deed }) {
  const taken = move.kind === "take" ? ["›", ...move.cards.map(cardText)] : [];
  return [deed, move.kind === "build" ? "·" : "", move.card && cardText(move.card), ...taken].join(
    " ",
  );
}
