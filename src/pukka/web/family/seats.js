// Who sits where, in words and faces.

import { avatarAt, botName } from "../art/avatars.js";
import { icon } from "../art/icons.js";
import { h, loadStyles } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { levelName } from "../lib/words.js";

/** @import { Session, State } from "../table/session.js" */

await Promise.all([loadMessages("family"), loadStyles("screens"), loadStyles("family")]);

/**
 * @param {{name?: string | null, bot?: string | null}[]} seats
 * @param {number} seat
 */
export function nameAt(seats, seat) {
  const { name, bot } = seats[seat];
  return name ?? (bot ? botName(bot, seat) : t("family.freeSeat"));
}

/**
 * @param {State} state
 * @param {number} seat
 */
export function faceAt({ seats }, seat) {
  if (seats[seat].open) return h("span.avatar.vacant", {}, icon("plus"));
  return avatarAt(seats, seat);
}

/**
 * Whether a person has this seat, but no page open.
 * @param {Session} session
 * @param {number} seat
 */
export function isAway({ state, live }, seat) {
  const { open, bot } = state.seats[seat];
  return !open && !bot && seat !== state.you.seat && live?.present.includes(seat) === false;
}

/**
 * A word or two on a seat's state.
 * @param {Session} session
 * @param {number} seat
 */
export function noteAt(session, seat) {
  const { seats, you } = session.state;
  const { open, bot, stand_in, side } = seats[seat];
  const partner = seats.findIndex((other, n) => n !== seat && other.side === side && !other.open);
  if (open && partner < 0) return "";
  if (open && partner === you.seat) return t("family.withYou");
  if (open) return t("family.with", { name: nameAt(seats, partner) });
  if (bot) return t("family.bot", { level: levelName(bot) });
  if (stand_in) return t("family.stoodIn");
  if (seat === you.seat) return t("common.you");
  return t(isAway(session, seat) ? "family.away" : "family.here");
}
