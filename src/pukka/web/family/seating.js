// Taking, leaving and handing over seats.

import { actionRow, field, rows, segmented } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { api } from "../lib/http.js";
import { t } from "../lib/i18n.js";
import { inTurn } from "../lib/modules.js";
import { profile, updateProfile } from "../lib/profile.js";
import { confirmSheet, openSheet } from "../lib/sheet.js";
import { takeSeat } from "../lib/shuffle.js";
import { LEVELS, levelName } from "../lib/words.js";
import { isAway, nameAt } from "./seats.js";

/** @import { Session } from "../table/session.js" */

const LONGEST_NAME = 24;
export const USUAL_BOT = "expert";

/** The field for a player's name, filled in if they have given one before. */
export function nameField() {
  const limits = { required: true, pattern: ".*\\S.*", maxlength: LONGEST_NAME };
  const input = h("input.input", { ...limits, autocomplete: "given-name", value: profile().name });
  return {
    element: field(t("family.yourName"), input),

    /** Keeps the name for next time. Without one, it points at the field and gives null. */
    async read() {
      if (!input.reportValidity()) return null;
      return (await updateProfile("POST", "", { name: input.value.trim() })).name;
    },
  };
}

/**
 * @param {Session} session
 * @param {number} seat
 * @param {string} name
 */
export async function sit(session, seat, name) {
  await takeSeat(session.id, seat, name, session.state.shuffle.commitment);
  session.reconnect();
}

/**
 * @param {Session} session
 * @param {number} seat
 * @param {string} player "human" frees the seat; a level gives it to a bot
 */
export function giveSeat(session, seat, player) {
  return api("PUT", `/api/tables/${session.id}/seats/${seat}`, { player });
}

/**
 * @param {Session} session
 * @param {number} seat
 * @param {string | null} level null sends the stand-in away
 */
export function standIn(session, seat, level) {
  return api("PUT", `/api/tables/${session.id}/seats/${seat}/stand-in`, { level });
}

/**
 * What this visitor may do about a seat.
 * @param {Session} session
 * @param {number} seat
 */
export function actionsAt(session, seat) {
  const { seats, you, status } = session.state;
  const { open, bot, stand_in } = seats[seat];
  const [isMine, isPerson, started] = [seat === you.seat, !open && !bot, status !== "open"];
  const mayStandIn = isMine || you.host || (you.seat !== null && isAway(session, seat));
  const allowed = {
    sit: open && (you.seat === null || !started),
    bot: you.host && !isPerson,
    transfer: isMine,
    standIn: isPerson && started && !stand_in && (isMine || isAway(session, seat)) && mayStandIn,
    endStandIn: Boolean(stand_in) && mayStandIn,
    leave: isMine,
    free: you.host && !open && !isMine,
  };
  return Object.entries(allowed).flatMap(([action, may]) => (may ? action : []));
}

/**
 * @param {Session} session
 * @param {number} seat
 */
export function openSeat(session, seat) {
  const { seats, you } = session.state;
  const name = nameAt(seats, seat);
  const mine = nameField();
  let level = seats[seat].bot ?? USUAL_BOT;

  /** @param {string} action */
  async function vacate(action) {
    const [title, text] = [t(`seat.${action}`), t(`seat.${action}.sure`, { name })];
    if (!seats[seat].bot && !(await confirmSheet({ title, text, yes: title }))) return;
    await giveSeat(session, seat, "human");
    session.reconnect();
  }

  /** @type {Record<string, [icon: string, run: () => unknown]>} `run` gives false to stay open */
  const actions = {
    sit: [
      "check",
      async () => {
        const given = you.seat === null ? await mine.read() : nameAt(seats, you.seat);
        return given !== null && sit(session, seat, given);
      },
    ],
    bot: ["bot", () => giveSeat(session, seat, level)],
    transfer: [
      "upload",
      async () => {
        const { offerTransfer } = await inTurn(() => import("../screens/transfer.js"));
        await offerTransfer(`/api/tables/${session.id}/transfer`, "seat");
      },
    ],
    standIn: ["bot", () => standIn(session, seat, level)],
    endStandIn: ["undo", () => standIn(session, seat, null)],
    leave: ["close", () => vacate("leave")],
    free: ["close", () => vacate("free")],
  };
  const allowed = actionsAt(session, seat);
  /** @param {string} action */
  const choice = (action) => {
    const [picture, run] = actions[action];
    const choose = async () => (await run()) === false || sheet.close();
    return actionRow(picture, t(`seat.${action}`), t(`seat.${action}.note`), choose);
  };
  const forBot = allowed.find((action) => action === "bot" || action === "standIn");
  const others = allowed.filter((action) => action !== forBot);
  /** @type {[string, string][]} */
  const levels = LEVELS.map((each) => [each, levelName(each)]);
  const sheet = openSheet({
    title: name,
    body: [
      allowed.includes("sit") && you.seat === null && mine.element,
      others.length > 0 && rows(...others.map(choice)),
      forBot && segmented(t("seat.level"), levels, level, (chosen) => (level = chosen)),
      forBot && rows(choice(forBot)),
    ],
  });
}
