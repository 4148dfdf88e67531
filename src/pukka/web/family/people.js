// The sheet behind the people button: who is here, the ledger, and the table's link and settings.

import { icon } from "../art/icons.js";
import { actionRow, entryText, rows, segmented } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { openSheet } from "../lib/sheet.js";
import { callRow, invitation } from "./invitation.js";
import { ledger } from "./ledger.js";
import { openPartners } from "./partners.js";
import { redrawn } from "./redraw.js";
import { openPrivateLink } from "./returning.js";
import { actionsAt, openSeat } from "./seating.js";
import { faceAt, nameAt, noteAt } from "./seats.js";
import { tableSettings } from "./table-settings.js";

/** @import { Session } from "../table/session.js" */

/** @param {Session} session */
export function openPeople(session) {
  const seats = h("div.stack");
  const drawSeats = redrawn(
    seats,
    () => {
      const { state, live } = session;
      const offers = state.seats.map((_, seat) => actionsAt(session, seat));
      return [state.seats, state.settings, state.status, offers, live?.present, live?.onlookers];
    },
    () => {
      const count = session.live?.onlookers;
      const { may } = session.state;
      const more = [
        may.includes("partners") &&
          actionRow("swap", t("partners.title"), null, () => openPartners(session)),
        callRow(session.state),
        may.includes("keep_link") &&
          actionRow("lock", t("seat.key"), t("seat.key.note"), () => openPrivateLink(session)),
      ];
      return [
        rows(...session.state.seats.map((_, seat) => seatRow(session, seat))),
        Boolean(count) && h("p.row.muted", {}, icon("eye"), t("family.onlookers", { count })),
        more.some(Boolean) && rows(...more),
      ];
    },
  );
  /** @type {Record<string, () => import("../lib/dom.js").Child>} */
  const parts = {
    seats: () => seats,
    ledger: () => ledger(session.state),
    invite: () => [h("p", {}, t("family.lasts")), invitation(session.id)],
    settings: () => tableSettings(session),
  };
  const shown = h("div.stack", {}, seats);
  /** @type {[string, string][]} */
  const names = Object.keys(parts).map((name) => [name, t(`family.tab.${name}`)]);
  const tabs = segmented(t("family.people"), names, "seats", (name) => fill(shown, parts[name]()));
  tabs.classList.add("tabs");
  drawSeats();
  openSheet({
    title: t("family.people"),
    body: [tabs, shown],
    onClose: session.subscribe(drawSeats),
  });
}

/**
 * @param {Session} session
 * @param {number} seat
 */
function seatRow(session, seat) {
  const { state } = session;
  const { host, let_in_by } = state.seats[seat];
  const helped = let_in_by !== null && let_in_by !== seat;
  const words = entryText(
    nameAt(state.seats, seat),
    noteAt(session, seat),
    host && t("family.host"),
    helped && t("family.letInBy", { name: nameAt(state.seats, let_in_by) }),
  );
  const parts = [faceAt(state, seat), words];
  if (actionsAt(session, seat).length === 0) return h("div.entry", {}, parts);
  const onclick = () => openSeat(session, seat);
  return h("button.entry", { type: "button", onclick }, parts, icon("chevron"));
}
