// The nearest player's cards.

import { h } from "../lib/dom.js";
import { cardName } from "../lib/words.js";
import { fan } from "./layout.js";
import { keep, measure, piece, put } from "./pieces.js";
import { nearHand, nearSeat } from "./scene.js";
import { wordsOf } from "./words.js";

/** @import { Scene } from "./scene.js" */

/** @param {(card: string) => void} onTap */
export function createHand(onTap) {
  const element = h("div.hand", { role: "group" });
  /** @type {Map<string, HTMLElement>} */
  let drawn = new Map();

  /** @param {Scene} scene @param {string} card */
  const faceUp = (scene, card) =>
    h(
      "button.spot",
      { dataset: { held: card }, "aria-label": cardName(card), onclick: () => onTap(card) },
      piece(scene, card),
    );

  return {
    element,

    /** @param {Scene} scene */
    draw(scene) {
      const cards = nearHand(scene);
      const count = cards.length || (scene.view.hand_sizes[nearSeat(scene)] ?? 0);
      element.toggleAttribute("data-many", count > 8);
      const { size, widest } = measure(element);
      const spots = fan(count, size, widest);
      const oneRow = spots.every(({ y }) => y === spots[0]?.y);
      drawn = new Map(
        spots.map((spot, index) => {
          const card = cards[index];
          const key = card ?? `near-${index}`;
          const button =
            drawn.get(key) ??
            (card ? faceUp(scene, card) : h("span.spot", {}, piece(scene, null, key)));
          put(button, spot);
          // From -1 at the left end to 1 at the right, for the curve of the fan.
          const lean = oneRow && count > 1 ? (2 * index) / (count - 1) - 1 : 0;
          button.style.setProperty("--lean", String(lean * Math.min(1, count / 6)));
          return [key, button];
        }),
      );
      element.setAttribute("aria-label", wordsOf(scene)("table.hand"));
      element.classList.toggle("cards-stacked", !oneRow);
      element.classList.toggle(
        "cards-fanned",
        spots.some((spot) => spot.width < spot.card * 0.7),
      );
      keep(element, [...drawn.values()]);
    },

    /** @param {string | null} lifted @param {(card: string) => boolean} stuck Has no legal move. */
    mark(lifted, stuck) {
      for (const [card, button] of drawn) {
        if (!button.dataset.held) continue;
        button.setAttribute("aria-pressed", String(card === lifted));
        button.toggleAttribute("data-stuck", stuck(card));
      }
    },
  };
}
