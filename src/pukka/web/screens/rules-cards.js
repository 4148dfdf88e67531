// The profile's saved rules cards.

import { icon } from "../art/icons.js";
import { iconButton } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { hasServer } from "../lib/host.js";
import { t } from "../lib/i18n.js";
import { page } from "../lib/page.js";
import { profile, updateProfile } from "../lib/profile.js";
import { confirmSheet } from "../lib/sheet.js";
import { fan } from "./emblems.js";
import { rulesCard, shareButton } from "./rules-card.js";

/** @import { RulesCard } from "../lib/profile.js" */

/** @param {HTMLElement} root */
export async function mount(root) {
  /** @param {RulesCard} card */
  async function remove(card) {
    const question = { title: t("cards.delete.title"), yes: t("cards.delete") };
    if (!(await confirmSheet({ ...question, text: t("cards.delete.text", card) }))) return;
    await updateProfile("DELETE", `/cards/${card.id}`);
    await mount(root);
  }

  /** @param {RulesCard} card */
  function withActions(card) {
    const actions = h(
      "div.row",
      {},
      h("a.btn.primary", { href: `#/new/${card.rules}?card=${card.id}` }, t("cards.play")),
      hasServer && h("a.btn", { href: `#/new-table?card=${card.id}` }, t("cards.table")),
      shareButton(card),
    );
    const label = t("cards.deleteCard", card);
    return rulesCard(
      card,
      actions,
      iconButton("close", label, () => remove(card)),
    );
  }

  const cards = await Promise.all(profile().cards.map(withActions));
  const kind = cards.length ? null : "primary";
  const make = h(
    "a.btn",
    { href: "#/rules-cards/new", class: kind },
    icon("plus"),
    t("cards.make"),
  );
  const empty = h("div.empty", {}, fan(["QC", "KH", "JS"]), h("p", {}, t("cards.none")), make);
  fill(root, page(t("cards.title"), cards.length ? [cards, make] : empty));
}
