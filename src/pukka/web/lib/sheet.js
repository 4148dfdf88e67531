// What appears over a screen: sheets, toasts, and announcements for screen readers.

import { icon } from "../art/icons.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { onBack } from "./navigation.js";

/** @import { Child } from "./dom.js" */

const TOAST_MS = 4500;

const liveRegion = () => h("div.sr-only.announcer", { "aria-live": "polite" });
document.body.append(liveRegion());

/**
 * Opens a modal sheet. Back, Escape, the close button and a tap outside all dismiss it.
 * @param {{title: string, body: Child, actions?: Child, wide?: boolean, onClose?: () => void}} parts
 * @returns {{element: HTMLDialogElement, close: () => void}}
 */
export function openSheet({ title, body, actions, wide, onClose }) {
  const close = () => element.close();
  const withdraw = onBack(close);
  const closer = { type: "button", "aria-label": t("common.close"), onclick: close };
  const element = h(
    "dialog.sheet.paper",
    { class: wide && "wide", "aria-label": title },
    h("div.sheet-head", {}, h("h2", {}, title), h("button.btn.icon.quiet", closer, icon("close"))),
    h("div.sheet-body", { tabindex: 0, autofocus: true }, body),
    actions ? h("div.sheet-actions", {}, actions) : null,
    liveRegion(),
  );
  element.addEventListener("pointerdown", (event) => {
    if (event.target !== element) return;
    // Closing on the click, not the press, keeps the tap from landing on what lies beneath.
    element.addEventListener("click", (click) => click.target === element && close(), {
      once: true,
    });
  });
  element.addEventListener("close", () => {
    withdraw();
    element.remove();
    onClose?.();
  });
  document.body.append(element);
  element.showModal();
  return { element, close };
}

export function closeSheets() {
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
}

/**
 * Asks a yes-or-no question. Dismissing the sheet is a no.
 * @param {{title: string, text: Child, yes: string, no?: string}} question
 * @returns {Promise<boolean>}
 */
export function confirmSheet({ title, text, yes, no = t("common.cancel") }) {
  return new Promise((resolve) => {
    const agree = () => {
      resolve(true);
      sheet.close();
    };
    const sheet = openSheet({
      title,
      body: h("p", {}, text),
      actions: [
        h("button.btn", { type: "button", onclick: () => sheet.close() }, no),
        h("button.btn.primary", { type: "button", onclick: agree }, yes),
      ],
      onClose: () => resolve(false),
    });
  });
}

/** @param {string} text shown for a few seconds, above any open sheet */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const note = h("div.toast", { role: "alert" }, text);
  topLayer().append(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

/** @param {string} text spoken by a screen reader, and not shown */
export function announce(text) {
  const region = topLayer().querySelector(":scope > .announcer");
  region?.append(h("p", {}, text));
  region?.children[region.children.length - 6]?.remove();
}

/** Everything outside a modal sheet is dimmed and inert, so what is said must go inside it. */
function topLayer() {
  return [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
}
