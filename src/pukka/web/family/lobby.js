// A table before its first deal: choosing seats, inviting the others, filling up with bots.

import { actionRow, button, guarded, rows } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { inTurn } from "../lib/modules.js";
import { page } from "../lib/page.js";
import { openSheet } from "../lib/sheet.js";
import { gameName } from "../lib/words.js";
import { fan } from "../screens/emblems.js";
import { houseRules } from "../screens/rule-words.js";
import { invitation } from "./invitation.js";
import { redrawn } from "./redraw.js";
import { actionsAt, giveSeat, nameField, openSeat, sit, USUAL_BOT } from "./seating.js";
import { faceAt, nameAt, noteAt } from "./seats.js";
import { tableSettings } from "./table-settings.js";

/** @import { Session } from "../table/session.js" */

/** @type {Record<number, string[]>} where each seat is drawn, going clockwise */
const PLACES = {
  2: ["south", "north"],
  3: ["south", "west", "east"],
  4: ["south", "west", "north", "east"],
};

/** @param {Session} session */
export function lobby(session) {
  const { name, changed, clockwise } = session.state.rules;
  const game = { rules: name, options: changed };
  const mine = nameField();
  const status = h("p.lobby-status", { role: "status" });
  const ring = h("div.ring");
  const freeSeats = () => session.state.seats.flatMap(({ open }, seat) => (open ? seat : []));

  /** @param {number} seat */
  async function choose(seat) {
    const { you, seats } = session.state;
    if (you.seat !== null || you.host || !seats[seat].open) return openSeat(session, seat);
    const given = await mine.read();
    if (given) await sit(session, seat, given);
  }

  /** @param {number} seat */
  function chair(seat) {
    const { seats, you } = session.state;
    const count = seats.length;
    const place = PLACES[count][clockwise ? seat : (count - seat) % count];
    const invites = seats[seat].open && you.seat === null;
    const props = {
      type: "button",
      class: invites && "invites",
      dataset: { place, chair: seat },
      disabled: actionsAt(session, seat).length === 0,
      onclick: guarded(() => choose(seat)),
    };
    const title = invites ? t("seat.sit") : nameAt(seats, seat);
    const words = [h("b", {}, title), h("small", {}, noteAt(session, seat))];
    return h("button.chair", props, faceAt(session.state, seat), words);
  }

  async function fillWithBots() {
    for (const seat of freeSeats()) await giveSeat(session, seat, USUAL_BOT);
  }

  async function openRules() {
    const { openHowToPlay } = await inTurn(() => import("../screens/how-to-play.js"));
    await openHowToPlay(name, changed);
  }

  function openSettings() {
    openSheet({ title: t("family.settings"), body: tableSettings(session) });
  }

  const drawRing = redrawn(
    ring,
    () => [session.state.seats, session.state.you, session.live?.present],
    () => [
      h("div.ring-table", {}, fan(["JC", "QH", "KS"])),
      session.state.seats.map((_, seat) => chair(seat)),
    ],
  );
  const start = button(t("family.fill"), fillWithBots, { icon: "bot" });
  const invite = h(
    "section.panel.stack",
    {},
    h("h2", {}, t("family.invite")),
    invitation(session.id),
  );
  const about = rows(
    actionRow("help", t("common.rules"), houseRules(game).join(" "), openRules),
    actionRow("clock", t("family.settings"), t("family.settings.note"), openSettings),
  );
  const element = page(
    gameName(game),
    h(
      "div.lobby",
      {},
      invite,
      h("div.stack.lobby-seats", {}, status, mine.element, ring, start),
      about,
    ),
  );

  function update() {
    const { you } = session.state;
    const waiting = t("family.waiting", { count: freeSeats().length });
    const seated = you.seat === null ? t("family.welcome") : waiting;
    const said = session.online ? seated : t("family.offline");
    if (status.textContent !== said) status.textContent = said;
    mine.element.hidden = you.seat !== null || you.host;
    invite.hidden = !mine.element.hidden;
    start.hidden = !you.host || you.seat === null;
    drawRing();
  }

  return { element, update };
}
