// Taking, leaving and handing over seats.

import { actionRow, field, rows, segmented } from "../lib/controls.js";
import { h, loadStyles } from "../lib/dom.js";
import { api } from "../lib/http.js";
import { t } from "../lib/i18n.js";
import { inTurn } from "../lib/modules.js";
import { profile, updateProfile } from "../lib/profile.js";
import { confirmSheet, openSheet } from "../lib/sheet.js";
import { takeSeat } from "../lib/shuffle.js";
import { LEVELS, levelName } from "../lib/words.js";
import { remind } from "./invitation.js";
import { unusualPace } from "./news.js";
import { openPrivateLink } from "./returning.js";
import { awaited, isAway, isPerson, nameAt } from "./seats.js";

/** @import { Session } from "../table/session.js" */

await Promise.all([loadStyles("screens"), loadStyles("family")]);

const LONGEST_NAME = 40;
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
  const { seats, you, status, may, settings } = session.state;
  const { open, stand_in } = seats[seat];
  const [isMine, person] = [seat === you.seat, isPerson(seats[seat])];
  const [lobby, away] = [status === "open", isAway(session, seat)];
  const hostIsHere = seats.some(({ host }, n) => host && !isAway(session, n));
  const mayStandIn = isMine || you.host || (may.includes("deputise") && !hostIsHere);
  const sit = open && (may.includes("sit") || (lobby && may.includes("seats")));
  const allowed = {
    sit,
    mine: person && may.includes("ask_seat"),
    ask: !person && !sit && may.includes("ask_seat"),
    swap: lobby && !open && !isMine && may.includes("partners"),
    remind: away && may.includes("seats") && awaited(session.state).includes(seat),
    bot: you.host && !person,
    key: isMine && may.includes("keep_link"),
    transfer: isMine,
    standIn: person && !lobby && !stand_in && (isMine || (away && !settings.slow)) && mayStandIn,
    endStandIn: Boolean(stand_in) && mayStandIn,
    leave: isMine,
    free: you.host && !open && !isMine,
  };
  return Object.entries(allowed).flatMap(([action, offered]) => (offered ? action : []));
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
    mine: ["check", () => session.post(`/seats/${seat}/request`)],
    ask: [
      "check",
      async () => {
        const given = await mine.read();
        return given !== null && session.post(`/seats/${seat}/request`, { name: given });
      },
    ],
    swap: [
      "swap",
      () => session.post("/swap", { seat: you.seat, other: seat, n: session.state.n }),
    ],
    remind: ["share", () => remind(session.state, seat)],
    key: ["lock", () => openPrivateLink(session)],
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
  const pace = unusualPace(session.state.settings);
  const joining = you.seat === null && (allowed.includes("sit") || allowed.includes("ask"));
  const sheet = openSheet({
    title: name,
    body: [
      joining && [mine.element, pace && h("small.muted", {}, pace)],
      others.length > 0 && rows(...others.map(choice)),
      forBot && segmented(t("seat.level"), levels, level, (chosen) => (level = chosen)),
      forBot && rows(choice(forBot)),
    ],
  });
}
