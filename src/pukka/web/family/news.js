// What happened at the table besides the play itself, in words. No DOM.

import { t } from "../lib/i18n.js";
import { nameAt, sideNames } from "./seats.js";

/** @import { ShownEvent, ShownSettings, Sitter } from "#answers" */

/**
 * @param {ShownEvent} event
 * @param {Sitter[]} seats just after it
 * @param {number} sides
 * @returns {string | null}
 */
export function newsOf(event, seats, sides) {
  const key = keyOf(event, seats.length > sides);
  /** @param {number | null | undefined} seat */
  const who = (seat) => (typeof seat === "number" ? nameAt(seats, seat) : t("news.host"));
  return (
    key &&
    t(`news.${key}`, {
      name: who(event.seat),
      actor: who(event.approver ?? event.actor),
      asker: who(event.asker),
      other: who(event.other),
      former: event.name,
      match: event.match,
      first: sideNames(seats, sides, 0),
      second: sideNames(seats, sides, 1),
    })
  );
}

/** Whether one player has shown a new browser a hand that was not their own.
 * @param {ShownEvent} event */
export const showedAHand = ({ approver, seat }) => (approver ?? seat) !== seat;

/** @param {ShownEvent} event @param {boolean} partnered */
function keyOf(event, partnered) {
  const own = event.actor === event.seat;
  switch (event.kind) {
    case "claim":
      return showedAHand(event) ? "letBack" : "moved";
    case "join":
      return showedAHand(event) ? "letIn" : "sat";
    case "seat":
      if (event.player !== "human") return event.name ? "replaced" : "bot";
      return event.name ? (own ? "left" : "freed") : "opened";
    case "stand_in":
      return event.level ? (own ? "resting" : "standIn") : "standInGone";
    case "seat_refused":
      return event.actor === null ? null : "seatRefused";
    case "take_back_answered":
      if (event.seat === event.asker) return "withdrawn";
      return event.agree ? "agreed" : "refused";
    case "move":
      return event.by === "clock" ? "late" : null;
    case "start":
      return partnered ? "partners" : null;
    case "take_back_lapsed":
    case "undo":
    case "swap":
    case "forgotten":
      return event.kind;
    default:
      return null;
  }
}

/** How long a turn may take. @param {ShownSettings} settings */
export function paceOf({ slow, clock }) {
  return t(slow ? "pace.slow" : clock ? "pace.clock" : "pace.free", { count: clock });
}

/** What a joiner must be told, if anything. @param {ShownSettings} settings */
export const unusualPace = (settings) =>
  settings.slow || settings.clock ? paceOf(settings) : null;

/** @param {ShownSettings} before @param {ShownSettings} now */
export function settingsNews(before, now) {
  const flags = /** @type {const} */ (["hints", "memory_aids"]);
  const switched = flags
    .filter((flag) => before[flag] !== now[flag])
    .map((flag) => t(now[flag] ? "news.on" : "news.off", { setting: t(`family.${flag}`) }));
  const said = [
    paceOf(before) !== paceOf(now) && paceOf(now),
    now.call && now.call !== before.call && t("news.call"),
    ...switched,
  ];
  return said.filter(Boolean).join(" ") || null;
}
