// A rules card: a family's way of playing, under a name.

import { button } from "../lib/controls.js";
import { h, loadStyles } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { profile, updateProfile } from "../lib/profile.js";
import { openShare } from "../lib/share.js";
import { confirmSheet } from "../lib/sheet.js";
import { presetName } from "../lib/words.js";
import { emblem } from "./emblems.js";
import { resolveRules } from "./presets.js";
import { describe } from "./rule-words.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Game } from "../lib/profile.js" */
/** @typedef {Game & {name: string}} NamedGame */

await Promise.all([loadMessages("cards"), loadStyles("screens"), loadStyles("rules-card")]);

export const LONGEST_NAME = 40;

/**
 * Every rule is spelled out, with those that differ from the preset first.
 * @param {NamedGame} card
 * @param {...Child} footer
 */
export async function rulesCard(card, ...footer) {
  const { family, options, changed } = await resolveRules(card);
  const own = describe(family, changed);
  const usual = describe(family, options).filter((rule) => !own.includes(rule));
  const heading = h(
    "div",
    {},
    h("h2", {}, card.name),
    h("small", {}, presetName(card.rules, changed)),
  );
  /** @type {(lines: string[]) => HTMLElement} */
  const list = (lines) =>
    h(
      "ul",
      {},
      lines.map((line) => h("li", {}, line)),
    );
  const summary = h("summary", {}, t(own.length ? "cards.otherRules" : "cards.usualRules"));
  return h(
    "article.rules-card.paper",
    {},
    h("div.rules-card-head", {}, emblem(card.rules), heading),
    own.length > 0 && list(own),
    h("details", { open: own.length === 0 }, summary, list(usual)),
    footer,
  );
}

/**
 * @param {NamedGame} card
 * @returns {Promise<boolean>} false if the player would rather keep the card of that name
 */
export async function saveCard({ name, rules, options }) {
  if (profile().cards.some((saved) => saved.name === name)) {
    const question = { title: t("cards.replace.title"), yes: t("cards.replace") };
    if (!(await confirmSheet({ ...question, text: t("cards.replace.text", { name }) })))
      return false;
  }
  await updateProfile("PUT", "/cards", { name, rules, options });
  return true;
}

/**
 * The link holds the whole card, so it needs nothing stored and never expires.
 * @param {NamedGame} card
 */
export function shareButton({ name, rules, options }) {
  const query = new URLSearchParams({ name, rules });
  for (const [option, value] of Object.entries(options)) query.set(option, String(value));
  const path = `/rules-cards/shared?${query}`;
  const open = () => openShare({ title: name, path, about: t("cards.share") });
  return button(t("common.share"), open, { icon: "share" });
}
