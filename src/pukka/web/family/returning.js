// Getting a seat back in another browser: by a player's leave, or by a private link.

import { icon } from "../art/icons.js";
import { entryText, guarded, rows } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { sharePanel } from "../lib/share.js";
import { confirmSheet, openSheet } from "../lib/sheet.js";
import { unusualPace } from "./news.js";
import { faceAt, isPerson, nameAt } from "./seats.js";

/** @import { SeatRequest } from "#answers" */
/** @import { Session } from "../table/session.js" */

/**
 * @param {Session} session
 * @param {(seat: number) => void} onVacant the seat is free, or a bot's, so it needs a name
 */
export function findSeat(session, onVacant) {
  const { state } = session;
  const choices = state.seats.map((sitter, seat) => {
    async function choose() {
      if (isPerson(sitter)) await session.post(`/seats/${seat}/request`);
      sheet.close();
      if (!isPerson(sitter)) onVacant(seat);
    }
    const sits = sitter.open && state.may.includes("sit");
    const action = t(isPerson(sitter) ? "seat.mine" : sits ? "seat.sit" : "seat.ask");
    const parts = [faceAt(state, seat), entryText(nameAt(state.seats, seat), action)];
    return h("button.entry", { type: "button", onclick: guarded(choose) }, parts, icon("chevron"));
  });
  const sheet = openSheet({
    title: t("return.title"),
    body: [
      h("p", {}, t("return.text")),
      rows(...choices),
      h("small.muted", {}, t("return.link"), " ", unusualPace(state.settings)),
    ],
  });
}

/** @param {Session} session @param {SeatRequest} request */
export async function letIn(session, { id, seat, name }) {
  const { seats, you } = session.state;
  const whose = seat === you.seat ? "own" : isPerson(seats[seat]) ? "person" : "vacant";
  const values = { name: nameAt(seats, seat), asker: name ?? t("return.someone") };
  const question = {
    title: t("return.sure"),
    text: t(`return.sure.${whose}`, values),
    yes: t("return.letIn"),
  };
  if (await confirmSheet(question)) await session.post(`/requests/${id}`, { agree: true });
}

/** @param {Session} session */
export async function openPrivateLink(session) {
  const address = await session.post("/key");
  openSheet({
    title: t("seat.key"),
    body: [
      h("p", {}, t("return.key")),
      sharePanel(address, t("seat.key")),
      h("b", {}, t("return.key.private")),
    ],
  });
}
