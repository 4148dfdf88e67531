// Where a link from transfer.js leads. It asks first, so that a link preview cannot spend the code.

import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { api } from "../lib/http.js";
import { loadMessages, t } from "../lib/i18n.js";
import { redirect } from "../lib/navigation.js";
import { page } from "../lib/page.js";
import { recall } from "../lib/settings.js";
import { toast } from "../lib/sheet.js";

await loadMessages("settings");

/**
 * @param {HTMLElement} root
 * @param {{code: string, id?: string}} params with a table's id, the code is for a seat there
 */
export function mount(root, { code, id }) {
  if (code.toLowerCase() === recall("offered", "").toLowerCase()) {
    return fill(root, page(t("claim.own.title"), h("p.panel", {}, t("claim.own.text"))));
  }
  const what = id ? "seat" : "profile";

  async function claim() {
    await api("POST", id ? `/api/tables/${id}/claim` : "/api/profile/claim", { code });
    toast(t(`claim.${what}.done`));
    redirect(id ? `/t/${id}` : "/");
  }

  const yes = button(t(`claim.${what}.yes`), claim, { kind: "primary" });
  const text = h("p", {}, t(`claim.${what}.text`));
  fill(root, page(t(`claim.${what}.title`), h("div.panel.stack", {}, text, yes)));
}
