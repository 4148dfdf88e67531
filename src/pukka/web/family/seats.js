// Who sits where, in words and faces.

import { avatarAt, botName } from "../art/avatars.js";
import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { list, loadMessages, t } from "../lib/i18n.js";
import { levelName } from "../lib/words.js";

/** @import { Sitter } from "#answers" */
/** @import { Session, State } from "../table/session.js" */

await loadMessages("family");

/** @param {(Sitter & {open?: boolean})[]} seats @param {number} seat */
export function nameAt(seats, seat) {
  const { name, bot, open } = seats[seat];
  return name ?? (bot ? botName(bot, seat) : t(open ? "family.freeSeat" : "family.nameless"));
}

/** @param {Sitter[]} seats @param {number} sides @param {number} side */
export function sideNames(seats, sides, side) {
  return list(seats.flatMap((_, seat) => (seat % sides === side ? nameAt(seats, seat) : [])));
}

/** @param {State} state @param {number} seat */
export function faceAt({ seats }, seat) {
  if (seats[seat].open) return h("span.avatar.vacant", {}, icon("plus"));
  return avatarAt(seats, seat);
}

/** @param {State["seats"][number]} seat */
export const isPerson = ({ open, bot }) => !open && !bot;

/** Whether a person has this seat, but no page open. @param {Session} session @param {number} seat */
export function isAway({ state, live }, seat) {
  const unseen = seat !== state.you.seat && live?.present.includes(seat) === false;
  return isPerson(state.seats[seat]) && unseen;
}

/** The seats for which play is waiting. @param {State} state */
export function awaited({ status, waiting, view, take_back }) {
  if (status !== "playing") return [];
  return take_back?.needs ?? (waiting.length ? waiting : [view?.to_move ?? 0]);
}

/** A word or two on a seat's state. @param {Session} session @param {number} seat */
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
