// A player's first Seep game asks when a card may be thrown. Families differ on it, and no other
// rule changes the game as much.

import { card } from "../art/card.js";
import { h, loadStyles } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { remember } from "../lib/settings.js";
import { openSheet } from "../lib/sheet.js";
import { leavesThrowsOpen, usualOptions } from "./set-up.js";

/** @import { Game, Options } from "../lib/profile.js" */

await Promise.all([loadMessages("setup"), loadStyles("screens")]);

/**
 * Asks, unless the game has no such rule or the player has already met it.
 * @param {Game} game
 * @returns {Promise<Options | null>} the options to play by; null if the player backed out
 */
export async function settleThrows({ rules, options }) {
  if (!leavesThrowsOpen({ rules, options })) return options;
  const answer = await askAboutThrows();
  if (answer === null) return null;
  remember("throws", answer);
  return { ...options, ...usualOptions(rules) };
}

/** @returns {Promise<boolean | null>} whether a throw is a last resort; null if dismissed */
function askAboutThrows() {
  return new Promise((resolve) => {
    /** @type {(name: string, value: boolean) => HTMLElement} */
    const answer = (name, value) => {
      const onclick = () => {
        resolve(value);
        sheet.close();
      };
      const text = [h("b", {}, t(`throws.${name}`)), h("small", {}, t(`throws.${name}.note`))];
      return h("button.answer", { type: "button", onclick }, text);
    };
    const sheet = openSheet({
      title: t("throws.title"),
      body: [
        h("div.lead-in", {}, card("4H"), h("p", {}, t("throws.question"))),
        h("div.stack", {}, answer("lastResort", true), answer("freely", false)),
        h("small.muted", {}, t("throws.later")),
      ],
      onClose: () => resolve(null),
    });
  });
}
