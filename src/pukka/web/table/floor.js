// The middle of the table: loose cards and piles, each one button in a place of its own.

import { h } from "../lib/dom.js";
import { cardName } from "../lib/words.js";
import { across, arrange, fitApart, TALL } from "./layout.js";
import { keep, measure, piece, pileFace, put } from "./pieces.js";
import { shapeOf, teamOf } from "./scene.js";
import { pileSentence, wordsOf } from "./words.js";

/** @import { Item, Rows } from "./layout.js" */
/** @import { Move } from "./notation.js" */
/** @import { Pile, Scene } from "./scene.js" */

/** @typedef {Item & {cards: string[], make: () => HTMLElement}} Thing */

const FACE_DOWN = ["down-0", "down-1", "down-2", "down-3"];
/** A pile's width, in cards. */
const PILE_SPAN = 1.8;

/**
 * @param {(cards: string[], pile?: Pile) => void} onTap
 * @param {(crowded: boolean) => void} makeRoom Moves the seats out of a crowded floor's way.
 */
export function createFloor(onTap, makeRoom) {
  const element = h("div.floor", { role: "group" });
  /** @type {Rows} */
  let rows = [];
  /** @type {Map<string, {thing: Thing, button: HTMLElement}>} */
  let drawn = new Map();

  /** The things already drawn that hold any of these cards. @param {string[]} cards */
  const holding = (cards) =>
    [...drawn.values()]
      .filter(({ thing }) => thing.cards.some((card) => cards.includes(card)))
      .sort((a, b) => b.thing.span - a.thing.span)
      .map(({ thing }) => thing.key);

  /** @param {Scene} scene @param {string} card @returns {Thing} */
  const loose = (scene, card) => ({
    key: card,
    span: 1,
    cards: [card],
    make: () =>
      h(
        "button.spot",
        { dataset: { loose: card }, "aria-label": cardName(card), onclick: () => onTap([card]) },
        piece(scene, card),
      ),
  });

  /** @param {Scene} scene @param {Pile} pile @returns {Thing} */
  const piled = (scene, pile) => ({
    key: JSON.stringify(pile),
    span: PILE_SPAN,
    cards: pile.cards,
    near: holding(pile.cards),
    make: () =>
      h(
        "button.spot.pile",
        {
          dataset: {
            pile: pile.value,
            fixed: shapeOf(scene, pile).fixed,
            team: pile.owners.length > 1 ? "both" : teamOf(scene, pile.owners[0] ?? 0),
          },
          onclick: () => onTap(pile.cards, pile),
        },
        pileFace(scene, pile),
        h("span.sr-only", {}, pileSentence(scene, pile)),
      ),
  });

  /** @param {Scene} scene @param {string} key @returns {Thing} */
  const faceDown = (scene, key) => ({
    key,
    span: 1,
    cards: [],
    make: () => h("span.spot", {}, piece(scene, null, key)),
  });

  return {
    element,

    /** @param {Scene} scene @param {Move | null} laid A move whose card has just been put down. */
    draw(scene, laid) {
      const { view } = scene;
      const things = [
        ...view.piles.map((pile) => piled(scene, pile)),
        ...view.loose.map((card) => loose(scene, card)),
        ...(view.stage === "call" ? FACE_DOWN.map((key) => faceDown(scene, key)) : []),
      ];
      // A card that is played onto others needs no place of its own.
      const onTop = things.find(({ key }) => key === laid?.card && laid.cards.length);
      const lying = things.filter((thing) => thing !== onTop);
      makeRoom(false);
      makeRoom(!fitApart(lying, measure(element).size));
      const { size, widest } = measure(element);
      const { spots, ...arranged } = arrange(lying, size, widest, rows);
      rows = arranged.rows;
      const touched = holding(laid?.cards ?? []);
      const under = [...spots].findLast(([key]) => touched.includes(key));
      if (onTop && under) spots.set(onTop.key, across(under[1], size));
      const order = [...spots.keys()];
      drawn = new Map(
        things
          .sort((a, b) => order.indexOf(a.key) - order.indexOf(b.key))
          .map((thing) => [
            thing.key,
            { thing, button: drawn.get(thing.key)?.button ?? thing.make() },
          ]),
      );
      for (const [key, spot] of spots) {
        const button = drawn.get(key)?.button;
        if (button) put(button, spot);
      }
      element.setAttribute("aria-label", wordsOf(scene)("word.table"));
      const overlap = [...spots.values()].some(({ card, height }) => height < card * TALL);
      element.classList.toggle("cards-stacked", overlap);
      keep(
        element,
        [...drawn.values()].map(({ button }) => button),
      );
    },

    /** @param {{usable: Set<string>, selected: Set<string>}} marks @param {Move | null} laid */
    mark({ usable, selected }, laid) {
      element.toggleAttribute("data-narrowed", usable.size > 0 || Boolean(laid?.cards.length));
      for (const { thing, button } of drawn.values()) {
        const [card] = thing.cards;
        if (!card) continue;
        button.toggleAttribute("data-usable", usable.has(card));
        button.toggleAttribute("data-played", laid?.card === card);
        button.toggleAttribute("data-touched", Boolean(laid?.cards.includes(card)));
        button.setAttribute("aria-pressed", String(selected.has(card)));
      }
    },

    /** The cards of the loose card or pile that an element belongs to. @param {Element | null} at */
    cardsAt: (at) => [...drawn.values()].find(({ button }) => button.contains(at))?.thing.cards,

    /** The loose card's or the pile's button. @param {string} card */
    buttonOf: (card) => [...drawn.values()].find(({ thing }) => thing.cards.includes(card))?.button,

    /** Forgets what is drawn, for a new deal or other players. */
    reset() {
      rows = [];
      drawn = new Map();
    },
  };
}
