// New partners for the next match.

import { icon } from "../art/icons.js";
import { entryText, guarded, rows } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { openSheet, toast } from "../lib/sheet.js";
import { faceAt, nameAt, sideNames } from "./seats.js";

/** @param {import("../table/session.js").Session} session */
export function openPartners(session) {
  const { state } = session;
  // The last match's sheet stays up when somebody else starts the next.
  if (!state.may.includes("partners")) return toast(t("error.started"));
  const { seats, match, rules } = state;
  const mine = state.you.seat ?? 0;
  const opposite = (mine + rules.sides) % seats.length;

  /** The new partner and the old one change places. @param {number} partner */
  function choice(partner) {
    const order = seats.map((_, n) => (n === opposite ? partner : n === partner ? opposite : n));
    const moved = order.map((from) => ({ ...seats[from], name: nameAt(seats, from) }));
    const names = sideNames(moved, rules.sides, 1 - seats[mine].side);
    const title = t("partners.with", { name: nameAt(seats, partner) });
    const onclick = guarded(() => session.post("/rematch", { match, order }));
    const words = entryText(title, t("partners.against", { names }));
    const parts = [faceAt(state, partner), words, icon("chevron")];
    return h("button.entry", { type: "button", onclick }, parts);
  }

  const rivals = seats.flatMap(({ side }, seat) => (side === seats[mine].side ? [] : seat));
  const sheet = openSheet({
    title: t("partners.title"),
    body: [h("p", {}, t("partners.text")), rows(...rivals.map(choice))],
    onClose: session.subscribe(() => session.state.match > match && sheet.close()),
  });
}
