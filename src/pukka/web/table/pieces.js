// The things that lie on the table, as elements.

import { avatarAt } from "../art/avatars.js";
import { card, cardBack } from "../art/card.js";
import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { itemsOf, shapeOf, sideOf, teamOf } from "./scene.js";

/** @import { Spot } from "./layout.js" */
/** @import { Pile, Scene } from "./scene.js" */

/**
 * A card that can travel. One without a face is known by `name` instead.
 * @param {Scene} scene @param {string | null} code @param {string} [name]
 */
export function piece(scene, code, name) {
  const face = code ? card(code, { points: scene.rules.card_points[code] }) : cardBack();
  return travelling(code ?? name, face);
}

/** @param {string | undefined} name @param {Element} face */
const travelling = (name, face) =>
  h("span.piece", { dataset: { piece: name }, "aria-hidden": "true" }, face);

/** @param {string} code */
const smallCard = (code) => card(code, { small: true });

/**
 * Small cards in a row, as many as fit. A pile among them is one token.
 * @param {string[]} cards @param {number} [room] @param {Pile[]} [lying]
 */
export function smallCards(cards, room = cards.length, lying = []) {
  const { piles, loose } = itemsOf(lying, cards);
  const items = [...piles, ...loose];
  const shown = items.length > room ? items.slice(0, room - 1) : items;
  return h(
    "span.small-cards",
    { "aria-hidden": "true" },
    shown.map((item) =>
      typeof item === "string" ? smallCard(item) : h("span.token", {}, item.value),
    ),
    shown.length < items.length && h("span.rest", {}, "…"),
  );
}

/**
 * A pile's stacks side by side, over a ribbon with its value, lock, points and owners.
 * @param {Scene} scene @param {Pile} pile
 */
export function pileFace(scene, pile) {
  const { stacks, fixed } = shapeOf(scene, pile);
  const points = pile.cards.reduce((sum, code) => sum + (scene.rules.card_points[code] ?? 0), 0);
  // Each card is one step along from the last, and a gap parts one stack from the next.
  const gap = pile.cards.length > 4 || stacks.length > 2 ? 0.4 : 1.6;
  const steps = stacks.flatMap((stack, index) => stack.map(() => index * gap));
  const cards = stacks.flat().map((code, index) => {
    const element = travelling(code, smallCard(code));
    element.style.setProperty("--step", String(index + (steps[index] ?? 0)));
    return element;
  });
  const span = cards.length - 1 + (stacks.length - 1) * gap;
  return [
    h("span.stacks", { vars: { "--steps": span } }, cards),
    h(
      "span.ribbon",
      { "aria-hidden": "true" },
      h("b", {}, String(pile.value)),
      fixed && icon("lock"),
      points > 0 && h("span.pile-points", {}, points),
      pile.owners.map((seat) => faceAt(scene, seat)),
    ),
  ];
}

/** A player's face, ringed in their side's colour. @param {Scene} scene @param {number} seat */
export function faceAt(scene, seat) {
  const face = avatarAt(scene.seats, seat);
  face.dataset.team = String(teamOf(scene, seat));
  return face;
}

/** The faces of a side's players. @param {Scene} scene @param {number} side */
export const facesOf = (scene, side) =>
  [...scene.seats.keys()]
    .filter((seat) => sideOf(scene, seat) === side)
    .map((seat) => faceAt(scene, seat));

/** @param {HTMLElement} element @param {Spot} spot */
export function put(element, { x, y, card: width, ...shown }) {
  const sizes = { x, y, "card-w": width, w: shown.width, h: shown.height };
  for (const [name, size] of Object.entries(sizes)) {
    element.style.setProperty(`--${name}`, `${size.toFixed(2)}px`);
  }
}

/**
 * Makes these the children of `zone`, moving as few as it can, since a moved button loses focus.
 * @param {Element} zone @param {Element[]} children
 */
export function keep(zone, children) {
  for (const child of [...zone.children]) {
    if (!children.some((wanted) => wanted === child)) child.remove();
  }
  for (const [index, child] of children.entries()) {
    if (zone.children[index] !== child) zone.insertBefore(child, zone.children[index] ?? null);
  }
}

/**
 * Gives `old` the children of `fresh`. Those that are alike stay, since styling them anew is most
 * of what a move costs the page.
 * @param {Element | null} old @param {Element | null} fresh
 */
export function renew(old, fresh) {
  if (!old || !fresh) return;
  const alike = (/** @type {Element} */ child, /** @type {number} */ index) =>
    child.isEqualNode(old.children[index]) ? old.children[index] : child;
  keep(old, [...fresh.children].map(alike));
}

/** The size of a zone, and the widest card that its style sheet allows. @param {HTMLElement} zone */
export function measure(zone) {
  return {
    size: { width: Math.max(zone.clientWidth, 100), height: Math.max(zone.clientHeight, 62) },
    widest: Number(getComputedStyle(zone).getPropertyValue("--widest")) || 80,
  };
}
