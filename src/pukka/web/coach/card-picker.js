// A sheet with the whole pack, for choosing cards by tapping.

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { openSheet } from "../lib/sheet.js";
import { cardName, cardText } from "../lib/words.js";

/** @import { Child } from "../lib/dom.js" */

/**
 * @param {object} picking
 * @param {string} picking.title
 * @param {string[]} picking.ranks
 * @param {string[]} picking.cards Changed in place.
 * @param {string[]} picking.elsewhere Those that cannot be chosen.
 * @param {Child} [picking.more] Goes under the cards.
 * @param {() => void} picking.onChange
 * @param {() => void} [picking.onClose]
 */
export function pickCards({ title, ranks, cards, elsewhere, more, onChange, onClose }) {
  /** @param {string} code */
  function key(code) {
    const props = {
      type: "button",
      disabled: elsewhere.includes(code),
      dataset: { suit: code.slice(-1), pick: code },
      "aria-pressed": cards.includes(code),
    };
    const face = h("span", { "aria-hidden": true }, cardText(code));
    const element = h("button", props, face, h("span.sr-only", {}, cardName(code)));
    element.addEventListener("click", () => {
      if (cards.includes(code)) cards.splice(cards.indexOf(code), 1);
      else cards.push(code);
      element.setAttribute("aria-pressed", String(cards.includes(code)));
      onChange();
    });
    return element;
  }

  const suits = [..."SHCD"].map((suit) => h("div", {}, ...ranks.map((rank) => key(rank + suit))));
  const sheet = openSheet({
    title,
    body: [h("div.pack", { "data-repeats": "" }, suits), more],
    actions: button(t("coach.done"), () => sheet.close(), { kind: "primary" }),
    onClose,
  });
}
