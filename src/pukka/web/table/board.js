// The board: one position, drawn and playable. It needs no socket, so lessons and reviews use it
// too. It joins the state of choosing (chooser.js), the drawing (drawing.js) and the input.

import { fill } from "../lib/dom.js";
import { announce } from "../lib/sheet.js";
import { constraint, offersSentence } from "./choice-words.js";
import { createChooser } from "./chooser.js";
import { allowDragging } from "./drag.js";
import { createDrawing } from "./drawing.js";
import { inspectPile } from "./inspect.js";
import { allowKeys } from "./keyboard.js";
import { travel } from "./motion.js";
import { readMove } from "./notation.js";
import { createPacer } from "./pacer.js";
import { NOTHING } from "./picker.js";
import { playOut, proclaimDeal } from "./play-out.js";
import { nearSeat, withCardLaid, withHandHidden } from "./scene.js";
import { sound } from "./sound.js";
import { nextTurn, turnsLeadingTo } from "./turns.js";
import { moveSentence, speech, turnSentence } from "./words.js";

/** @import { Picture } from "./drawing.js" */
/** @import { Route } from "./motion.js" */
/** @import { Move } from "./notation.js" */
/** @import { Scene, Step } from "./scene.js" */
/** @import { Turn } from "./turns.js" */

/** @typedef {ReturnType<typeof createBoard>} Board */

/** Milliseconds after which the player is told that a move has not been answered. */
const STALLED = 1500;

/**
 * @param {object} on
 * @param {(move: string) => unknown} on.onMove Answer with `play` or `show`; throw to refuse.
 * @param {import("./chooser.js").Ask} on.ask
 * @param {(move: string) => boolean | Promise<boolean>} [on.confirm] False calls the move off.
 * @param {() => void} [on.onTouch] The player has reached for a card.
 */
export function createBoard({ onMove, ask, confirm = () => true, onTouch = () => {} }) {
  /** The position at rest; `picture` may be a moment in the move that follows it. @type {Scene} */
  let scene;
  /** @type {Picture} */
  let picture;
  /** @type {number[] | null} */
  let present = null;
  let covered = false;
  /** Counts calls of `show` and `play`, so that a move being played out can tell it has been overtaken. */
  let epoch = 0;
  /** The move that the coach points at, until the cards change. @type {string | null} */
  let suggested = null;

  const pacer = createPacer();
  const chooser = createChooser(ask, () => {
    mark();
    speakChoice();
  });
  const drawing = createDrawing({
    choose,
    whyNot: chooser.whyNot,
    held(card) {
      onTouch();
      sound("lift");
      if (scene.view.stage !== "call") chooser.lift(card);
    },
    lying(cards, pile) {
      if (pile && !(picture.scene.legal && chooser.picking().choice.card)) inspectPile(scene, pile);
      else if (picture.scene.legal) chooser.toggle(cards);
    },
  });

  function mark() {
    drawing.mark(picture, chooser.picking(), chooser.stuck);
    drawing.actions
      .querySelector(`[data-move="${suggested}"]`)
      ?.toggleAttribute("data-suggested", true);
    keys.refresh();
  }

  /** @param {Partial<Picture> & {scene: Scene}} next @param {Route | null} route */
  function draw(next, route) {
    const shown = covered ? withHandHidden(next.scene) : next.scene;
    const changed = cardsOf(shown) !== (picture && cardsOf(picture.scene));
    const yourTurn = shown.legal && (changed || !picture.scene.legal);
    if (changed) suggested = null;
    picture = { laid: null, turns: picture?.turns ?? [], ...next, scene: shown, present };
    chooser.follow(picture.scene);
    const redraw = () => {
      drawing.draw(picture);
      mark();
    };
    if (changed && route) travel(drawing.element, redraw, route);
    else redraw();
    if (!yourTurn) return;
    const { moves } = chooser.picking();
    announce(speech([turnSentence(next.scene), constraint(next.scene, moves)]));
  }

  /** Puts a move's card on the floor, on top of what it touches. @param {Turn} turn */
  function lay(turn) {
    const { seat, move } = turn;
    const moment = move.card ? withCardLaid(scene, seat, move.card) : { ...scene, legal: null };
    const turns = [...picture.turns, turn];
    draw({ scene: moment, laid: move, turns }, { from: drawing.portrait(seat) });
    sound("play");
  }

  /** The card goes down at once; the server's answer completes the move. @param {Move} move */
  async function choose(move) {
    const asked = scene.legal;
    if (picture.laid || !(await confirm(move.text))) return;
    if (picture.laid || String(scene.legal?.moves) !== String(asked?.moves)) return;
    const [{ turns }, mine] = [picture, epoch];
    lay(nextTurn(scene.view, scene.view.to_move ?? 0, move));
    const stall = () => mine === epoch && draw({ ...picture, stalled: true }, null);
    const patience = setTimeout(stall, STALLED);
    try {
      await onMove(move.text);
    } catch (error) {
      if (picture.laid === move) draw({ scene, turns }, {});
      chooser.refuse(error);
    } finally {
      clearTimeout(patience);
    }
  }

  function speakChoice() {
    const picking = chooser.picking();
    if (picking.reason) {
      sound("refused");
      announce(picking.reason);
    } else if (picking.choice.card && picture.scene.legal) {
      announce(offersSentence(scene, picking));
    }
  }

  /** @param {Scene} next */
  function show(next) {
    epoch++;
    const before = scene;
    scene = next;
    if (company(next) !== (before && company(before))) drawing.floor.reset();
    const seen = picture && !picture.laid ? picture.turns : [];
    draw({ scene, turns: turnsLeadingTo(next.view, seen) }, { from: drawing.deck });
    proclaimDeal(drawing.banner, before, picture.scene);
  }

  const keys = allowKeys(drawing, {
    scene: () => picture?.scene,
    escape() {
      pacer.skip();
      chooser.set(NOTHING);
    },
  });
  drawing.felt.addEventListener("pointerdown", pacer.skip);
  allowDragging(drawing, chooser, choose, onTouch);
  const resized = new ResizeObserver(() => picture && draw(picture, null));
  resized.observe(drawing.floor.element);

  return {
    /** Fills its parent, which must have a height. */
    element: drawing.element,
    /** The strip at the top, for the caller's own buttons. */
    bar: drawing.bar,
    /** Beside the stock, for something small such as a clock. */
    corner: drawing.corner,
    /** The middle, for what the caller lays over it. */
    felt: drawing.felt,
    show,
    hurry: pacer.hurry,
    pause: pacer.pause,

    /**
     * Plays one move out so that it can be followed.
     * @param {Step} step @param {Scene} after @param {() => void} [onAfter] Called as that is drawn.
     */
    async play(step, after, onAfter) {
      const mine = ++epoch;
      const before = scene;
      const turn = { ...nextTurn(before.view, step.seat, readMove(step.move)), by: step.by };
      const own = picture.laid?.text === step.move;
      if (!own) lay(turn);
      announce(moveSentence(before, turn));
      await playOut(
        { turn, own, endsDeal: Boolean(step.deal_over), before, after },
        {
          drawing,
          pause: pacer.pause,
          current: () => mine === epoch,
          draw(next, route) {
            scene = next;
            const dealt = step.deal_over && next === after;
            draw(
              { scene, turns: dealt ? turnsLeadingTo(next.view, picture.turns) : picture.turns },
              route,
            );
            if (next === after) onAfter?.();
            return picture.scene;
          },
        },
      );
    },

    /** Lifts a move's card and picks its table cards. @param {string | null} text */
    suggest(text) {
      const move = text ? readMove(text) : null;
      suggested = text;
      chooser.set(move?.card ? { card: move.card, picked: move.cards } : NOTHING);
    },

    /** A line in the banner, which gives way to anything more pressing. */
    say: drawing.banner.say,
    /** A note in the banner, until it is removed by its key. The newest shows. */
    note: drawing.banner.note,

    /** Turns the hand face down, and puts this over it. @param {import("../lib/dom.js").Child} content */
    cover(content) {
      covered = Boolean(content);
      fill(drawing.cover, content);
      if (picture) draw(picture.laid ? picture : { scene }, null);
    },

    /** @param {number[]} seats The people who are connected. */
    attend(seats) {
      present = seats;
      if (picture) draw(picture, null);
    },

    close() {
      epoch++;
      pacer.hurry(true);
      resized.disconnect();
      keys.close();
    },
  };
}

/** Differs whenever a card has moved. @param {Scene} scene */
const cardsOf = ({ view, hands }) =>
  JSON.stringify([view.hand, view.loose, view.piles, view.hand_sizes, view.stage, hands]);

/** Differs whenever a pile's owners would be drawn differently. @param {Scene} scene */
const company = (scene) =>
  JSON.stringify([
    scene.seats.map(({ name, bot, face }) => [name, bot, face]),
    scene.view.seat,
    nearSeat(scene),
  ]);
