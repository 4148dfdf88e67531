// Every link that a player passes on is shown here, with the truth about who can open it.

import { icon } from "../art/icons.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { hasServer } from "./host.js";
import { api } from "./http.js";
import { t } from "./i18n.js";
import { link } from "./navigation.js";
import { reachOf } from "./reach.js";
import { openSheet, toast } from "./sheet.js";

const WIDER = { computer: "pukka serve --host 0.0.0.0", network: null, anyone: null };

/**
 * @param {{title: string, path: string, about?: string, message?: string}} what `path` is a
 *   screen's, `about` says what its link gives, and `message` is sent along with the link
 */
export async function openShare({ title, path, about, message }) {
  // A server knows its address on the network, which this browser may not be using.
  const address = hasServer ? await api("POST", "/api/link", { path }) : { link: link(path) };
  openSheet({ title, body: [about && h("p", {}, about), sharePanel(address, title, message)] });
}

/**
 * The same inside a screen, for a link that the host has made.
 * @param {{link: string, qr?: string | null}} address
 * @param {string} label
 * @param {string} [message]
 */
export function sharePanel({ link: given, qr }, label, message) {
  // A host that is no server knows only what follows the #.
  const link = new URL(given, location.href).href;
  const reach = reachOf(link);
  const address = h("input.input", { readonly: true, value: link, "aria-label": label });
  address.addEventListener("focus", () => address.select());

  function copy() {
    address.value = message ? `${message} ${link}` : link;
    address.select();
    // Plain http has no clipboard API, but the older command works there.
    toast(t(document.execCommand("copy") ? "common.copied" : "common.copyByHand"));
  }

  // It rejects when the player backs out of the share menu, which is no fault.
  const share = () => navigator.share({ title: label, text: message, url: link }).catch(() => {});
  const command = hasServer && WIDER[reach];

  return h(
    "div.share",
    {},
    qr && reach !== "computer" && h("img", { src: qr, alt: t("common.qr") }),
    h(
      "div.stack",
      {},
      address,
      h(
        "div.row",
        {},
        button(t("common.copy"), copy, { kind: "primary", icon: "copy" }),
        "share" in navigator && button(t("common.share"), share, { icon: "share" }),
      ),
    ),
    h(
      "p.reach",
      { dataset: { reach } },
      icon(reach === "anyone" ? "users" : "lock"),
      h(
        "span",
        {},
        t(`share.${reach}`),
        command && [" ", t(`share.${reach}.wider`), h("code", {}, command)],
      ),
    ),
  );
}
