// The board's elements. It draws what it is given and reports taps; it decides nothing.

import { fill, h, loadStyles } from "../lib/dom.js";
import { actionButtons, unsent } from "./actions.js";
import { createBanner } from "./banner.js";
import { createFloor } from "./floor.js";
import { createHand } from "./hand.js";
import { keep, renew } from "./pieces.js";
import { seatPlates, stock } from "./seats.js";

/** @import { Handlers } from "./actions.js" */
/** @import { Picking } from "./chooser.js" */
/** @import { Move } from "./notation.js" */
/** @import { Pile, Scene } from "./scene.js" */
/** @import { Turn } from "./turns.js" */

const STYLES = "board cards piles seats seats-sizes banner actions moments".split(" ");
await Promise.all(STYLES.map((name) => loadStyles(`table-${name}`)));

/**
 * @typedef {object} Picture
 * @property {Scene} scene
 * @property {Move | null} laid A move whose card is down, but which has not yet run its course.
 * @property {boolean} [stalled] That move is still waiting for the network.
 * @property {Turn[]} turns This deal's, oldest first.
 * @property {number[] | null} present The people who are connected, if that is known.
 */
/** @typedef {ReturnType<typeof createDrawing>} Drawing */

/** @param {Handlers & {held: (card: string) => void, lying: (cards: string[], pile?: Pile) => void}} on */
export function createDrawing(on) {
  const bar = h("header.bar");
  const seats = h("div.seats");
  const floor = createFloor(on.lying, (crowded) => {
    element.toggleAttribute("data-crowded", crowded);
  });
  const hand = createHand(on.held);
  const felt = h("div.felt", {}, floor.element);
  const banner = createBanner();
  const deck = h("div.stock");
  const corner = h("div.corner", {}, deck);
  const actions = h("div.actions", { role: "group" });
  const cover = h("div.cover");
  const parts = [bar, corner, seats, felt, banner.element, hand.element, actions, cover];
  /** @type {HTMLElement} */
  const element = h("div.board", {}, h("div.tabletop", {}, parts));

  return {
    element,
    bar,
    corner,
    felt,
    floor,
    banner,
    hand,
    actions,
    cover,
    deck,

    /** @param {number} seat */
    portrait: (seat) => seats.querySelector(`[data-seat="${seat}"] .portrait`),

    /** @param {Picture} picture */
    draw(picture) {
      const { scene, laid, stalled } = picture;
      element.dataset.players = String(scene.seats.length);
      element.toggleAttribute("data-open", Boolean(scene.hands));
      element.toggleAttribute("data-yours", Boolean(scene.legal));
      element.toggleAttribute("data-stalled", Boolean(stalled));
      // A seat's own element lasts, because others hang reactions on it.
      keep(
        seats,
        seatPlates(picture).map((plate, seat) => {
          const old = seats.children[seat];
          if (!(old instanceof HTMLElement)) return plate;
          for (const { name, value } of plate.attributes) old.setAttribute(name, value);
          renew(old.querySelector(".plate"), plate.querySelector(".plate"));
          return old;
        }),
      );
      fill(deck, stock(scene));
      floor.draw(scene, laid);
      hand.draw(scene);
    },

    /** @param {Picture} picture @param {Picking} picking @param {(card: string) => boolean} stuck */
    mark(picture, picking, stuck) {
      const { scene, laid, stalled } = picture;
      floor.mark(picking, laid);
      hand.mark(picking.choice.card, stuck);
      banner.mark(picture, picking);
      // Buttons that are the same stay, so that a tap that has begun on one is not lost.
      const wanted = h("div", {}, stalled ? unsent(scene) : actionButtons(scene, picking, on));
      if (wanted.innerHTML !== actions.innerHTML) fill(actions, [...wanted.children]);
    },
  };
}
