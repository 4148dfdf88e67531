// Cards travel. The board is always drawn in its final state first and only then made to look as
// if it were on its way there, so nothing that a player taps ever waits for an animation.

import { h } from "../lib/dom.js";
import { pace, reducedMotion } from "../lib/settings.js";

/** A card's centre and width on the screen. @typedef {{x: number, y: number, width: number}} Pose */

/**
 * @typedef {object} Route
 * @property {Element | null} [from] Where cards that were not on view come from.
 * @property {Element | null} [to] Where cards that leave go; without it they just disappear.
 * @property {string} [gather] The card that those leaving are first gathered under.
 */

const FLIGHT = 340;
const GLIDE = { easing: "cubic-bezier(.25, .8, .3, 1)", fill: /** @type {const} */ ("backwards") };

/**
 * Runs `redraw`, and flies each card from where it was to where it now is.
 * @param {HTMLElement} board @param {() => void} redraw @param {Route} route
 */
export function travel(board, redraw, { from, to, gather }) {
  if (reducedMotion() || document.hidden) return redraw();
  const before = new Map(pieces(board).map((p) => [nameOf(p), { p, pose: poseOf(p) }]));
  const [source, target] = [from, to].map((end) => end && { ...poseOf(end), width: 26 });
  redraw();
  const drawn = pieces(board);
  // A pile that was already there moves as one thing, and a new one forms from its cards.
  const after = drawn.filter((piece) => {
    const pile = piece.closest(".pile");
    return !pile || before.has(pile) === (pile === piece);
  });
  for (const piece of after) for (const flight of piece.getAnimations()) flight.cancel();
  const fresh = after.filter((piece) => !before.has(nameOf(piece)));
  for (const [piece, now] of after.map((p) => /** @type {const} */ ([p, poseOf(p)]))) {
    const was = before.get(nameOf(piece))?.pose ?? source;
    if (!was || !now.width || Math.hypot(was.x - now.x, was.y - now.y) < 1) continue;
    const dealt = fresh.indexOf(piece);
    const start = { ...offset(now, was), opacity: dealt > 0 ? 0 : 1, zIndex: 6 };
    piece.animate([start, { opacity: 1, zIndex: 6 }], {
      ...GLIDE,
      duration: FLIGHT * pace(),
      delay: Math.max(dealt, 0) * Math.min(60, 600 / fresh.length || 0) * pace(),
    });
  }
  if (!target) return;
  const staying = new Set(drawn.map(nameOf));
  const leaving = [...before].filter(([name, { p }]) => p.dataset.piece && !staying.has(name));
  leaving.sort(([a], [b]) => Number(a === gather) - Number(b === gather));
  for (const [, { p, pose }] of leaving) {
    carry(board, p, pose, before.get(gather ?? "")?.pose ?? pose, target);
  }
}

/** @param {HTMLElement} board */
const pieces = (board) => [
  .../** @type {NodeListOf<HTMLElement>} */ (board.querySelectorAll("[data-piece], .pile")),
];

/** A card is known by its name, and a pile by its element.
 * @param {HTMLElement} piece @returns {string | Element} */
const nameOf = (piece) => piece.dataset.piece ?? piece;

/** @param {Element} element @returns {Pose} */
function poseOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const unturned = element instanceof HTMLElement ? element.offsetWidth : width;
  return { x: x + width / 2, y: y + height / 2, width: unturned };
}

/** The keyframe that makes a card at `home` appear at `pose`. @param {Pose} home @param {Pose} pose */
const offset = (home, pose) => ({
  translate: `${pose.x - home.x}px ${pose.y - home.y}px`,
  scale: pose.width / home.width,
});

/**
 * Flies a card that is no longer on the board to the gathering point, and on to its taker.
 * @param {HTMLElement} board @param {HTMLElement} piece
 * @param {Pose} start @param {Pose} heap @param {Pose} end
 */
function carry(board, piece, start, heap, end) {
  const origin = board.getBoundingClientRect();
  const vars = {
    "--x": `${start.x - origin.x}px`,
    "--y": `${start.y - origin.y}px`,
    "--card-w": `${start.width}px`,
  };
  const ghost = h("span.ghost", { "aria-hidden": "true", vars }, piece.firstChild?.cloneNode(true));
  board.append(ghost);
  const frames = [
    { ...offset(start, start), easing: "ease-in-out" },
    { ...offset(start, heap), offset: 0.35, easing: "ease-in-out" },
    { ...offset(start, end), offset: 0.92, opacity: 1 },
    { ...offset(start, end), opacity: 0 },
  ];
  const remove = () => ghost.remove();
  ghost.animate(frames, { duration: 2 * FLIGHT * pace() }).finished.then(remove, remove);
}
