// How the big moments look. Each lasts as long as the wait that it is given, so whatever skips the
// wait ends the show. Under reduced motion they stand still.

import { h } from "../lib/dom.js";
import { reducedMotion } from "../lib/settings.js";

/**
 * A sweep's word, across the floor that it has just cleared.
 * @param {HTMLElement} felt
 * @param {{title: string, detail: string, team: number, scored: boolean}} sweep
 * @param {Promise<void>} wait
 */
export async function showSweep(felt, { title, detail, team, scored }, wait) {
  const element = h(
    "div.sweep",
    { "aria-hidden": true, dataset: { team, scored } },
    scored && team === 0 && sparks(),
    h("b", {}, title),
    detail && h("span", {}, detail),
  );
  felt.append(element);
  await wait;
  element.remove();
}

/**
 * Singles out cards or piles on the floor; css/table-moments.css has each look.
 * @param {"fixed" | "prize" | "leftover"} look
 * @param {(HTMLElement | undefined)[]} buttons
 * @param {Promise<void>} wait
 * @param {string} [word] Stamped on a pile's ribbon.
 */
export async function spotlight(look, buttons, wait, word) {
  const stamp = word ? h("span.stamp", { "aria-hidden": true }, word) : "";
  for (const button of buttons) button?.setAttribute("data-moment", look);
  buttons[0]?.append(stamp);
  await wait;
  for (const button of buttons) button?.removeAttribute("data-moment");
  if (stamp) stamp.remove();
}

/** A ring of confetti that bursts from the middle of its parent. */
export const sparks = () =>
  h(
    "span.sparks",
    { "aria-hidden": "true" },
    Array.from({ length: reducedMotion() ? 0 : 36 }, (_, index) =>
      h("i", { vars: { "--turn": index / 36, "--reach": 0.5 + ((index * 7) % 10) / 14 } }),
    ),
  );
