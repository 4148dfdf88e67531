// Moving a profile or one seat to another device. claim.js is the other device's side.

import { button, field, guarded } from "../lib/controls.js";
import { h, loadStyles } from "../lib/dom.js";
import { api } from "../lib/http.js";
import { loadMessages, t } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { remember } from "../lib/settings.js";
import { sharePanel } from "../lib/share.js";
import { openSheet } from "../lib/sheet.js";

await Promise.all([loadMessages("settings"), loadStyles("screens")]);

/**
 * @param {string} route the one that hands out a single-use code
 * @param {"profile" | "seat"} what
 */
export async function offerTransfer(route, what) {
  const offer = await api("POST", route);
  remember("offered", offer.code);
  openSheet({
    title: t(`move.${what}.title`),
    body: [
      h("p", {}, t(`move.${what}.text`)),
      sharePanel(offer, t("move.link")),
      what === "profile" && h("p", {}, t("move.code"), h("code.code", {}, offer.code)),
      h("small.muted", {}, t("move.private", { minutes: Math.round(offer.seconds / 60) })),
    ],
  });
}

export function askForCode() {
  const code = h("input.input", {
    required: true,
    maxlength: 64,
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
  });
  const claim = () => code.reportValidity() && go(`/move/${code.value.replace(/[^\w-]/g, "")}`);
  openSheet({
    title: t("move.enter"),
    body: h("form", { onsubmit: guarded(claim) }, field(t("move.enter.label"), code)),
    actions: button(t("move.next"), claim, { kind: "primary" }),
  });
  code.focus();
}
