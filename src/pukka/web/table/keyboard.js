// The keyboard works the same buttons as a finger. The table, the hand and the action bar are one
// tab stop each, and the arrows move within and between them.

import { announce } from "../lib/sheet.js";
import { inspectPile } from "./inspect.js";
import { tableSentence } from "./words.js";

/** @import { Scene } from "./scene.js" */

let keyPressed = false;

/** No browser says so. A mouse is a good sign, and a key that has been pressed a sure one. */
export const hasKeyboard = () => keyPressed || matchMedia("(any-hover: hover)").matches;

/**
 * @param {import("./drawing.js").Drawing} drawing
 * @param {{scene: () => Scene, escape: () => void}} board
 */
export function allowKeys({ element, floor, hand, actions }, board) {
  const zones = [floor.element, actions, hand.element];
  /** Each zone's button that was last in focus. @type {Map<HTMLElement, HTMLElement>} */
  const latest = new Map();
  /** Whether the keyboard is in use here; if so, focus that is on the board never falls off it. */
  let engaged = false;

  /** @param {HTMLElement} zone */
  const buttons = (zone) => [...zone.querySelectorAll("button")];
  /** @param {HTMLElement} zone */
  const stop = (zone) => {
    const all = buttons(zone);
    return all.find((button) => button === latest.get(zone)) ?? all[0];
  };
  const focusedZone = () => zones.find((zone) => zone.contains(document.activeElement));

  function refresh() {
    for (const zone of [floor.element, hand.element]) {
      const chosen = stop(zone);
      for (const button of buttons(zone)) button.tabIndex = button === chosen ? 0 : -1;
    }
    const adrift = [document.body, element.closest("main")].some(
      (each) => each === document.activeElement,
    );
    if (engaged && adrift && latest.size) (stop(actions) ?? stop(hand.element))?.focus();
  }

  /** @param {number} step */
  function across(step) {
    const zone = focusedZone();
    if (!zone) return stop(hand.element)?.focus();
    const all = buttons(zone);
    all.at((all.findIndex((each) => each.matches(":focus")) + step) % all.length)?.focus();
  }

  /** @param {number} step */
  function between(step) {
    const zone = focusedZone();
    const order = step > 0 ? zones : zones.toReversed();
    const ahead = zone ? order.slice(order.indexOf(zone) + 1) : [hand.element];
    ahead.map(stop).find(Boolean)?.focus();
  }

  /** @param {number} index */
  const press = (index) =>
    buttons(actions)
      .filter((each) => each.dataset.move)
      [index]?.click();

  /** @type {Record<string, (() => unknown) | undefined>} */
  const keys = {
    arrowleft: () => across(-1),
    arrowright: () => across(1),
    arrowup: () => between(-1),
    arrowdown: () => between(1),
    escape: board.escape,
    ...Object.fromEntries([0, 1, 2, 3].map((index) => [index + 1, () => press(index)])),
    r: () => announce(tableSentence(board.scene())),
    i() {
      const [card] = floor.cardsAt(document.activeElement) ?? [];
      const pile = board.scene().view.piles.find(({ cards }) => cards.includes(card));
      if (pile) inspectPile(board.scene(), pile);
    },
  };

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    if (!board.scene() || !element.isConnected || document.querySelector("dialog[open]")) return;
    if (!(event.target instanceof Element) || event.target.matches("input, textarea, select"))
      return;
    engaged = true;
    keyPressed = true;
    // The code finds R and I on a keyboard that is set to another script.
    const action =
      keys[event.key.toLowerCase()] ?? keys[event.code.replace("Key", "").toLowerCase()];
    // A board that cannot be played leaves the arrows to the page, which may step through a game.
    const passive = !board.scene().legal && !focusedZone() && event.key.startsWith("Arrow");
    if (!action || passive) return;
    event.preventDefault();
    action();
  }

  element.addEventListener("focusin", ({ target }) => {
    const zone = focusedZone();
    if (!zone || !(target instanceof HTMLElement)) return;
    latest.set(zone, target);
    refresh();
  });
  // A screen reader sends clicks with no pointer behind them, and needs its focus kept too.
  element.addEventListener("click", ({ detail }) => (engaged = detail === 0), { capture: true });
  document.addEventListener("keydown", onKey);
  return { refresh, close: () => document.removeEventListener("keydown", onKey) };
}
