import { h } from "../lib/dom.js";

/**
 * Puts a file of drawings in the page, for `<use>` to copy. A `<use>` of the file itself would
 * fetch it again at each redraw, and go blank without a network.
 * @param {string} name
 */
export async function loadShapes(name) {
  const file = await fetch(new URL(name, import.meta.url));
  const shapes = new DOMParser().parseFromString(await file.text(), "image/svg+xml");
  document.body.append(h("div.deck-shapes", { "aria-hidden": true }, shapes.documentElement));
}
