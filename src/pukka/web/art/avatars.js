// Faces for the seats. People choose an animal from faces.svg. Bots get a mechanical face and the
// name of a spice, hotter with each level, so that nobody mistakes one for a person.

import { h, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { loadShapes } from "./shapes.js";

/** @typedef {{name?: string | null, bot?: string | null, face?: string | null}} Player */

/** Profiles store these names, so none may be dropped. */
export const FACES =
  "tiger lion elephant peacock parrot panda fox cat rabbit bear penguin deer".split(" ");

/** @type {Promise<unknown> | null} */
let drawings = null;

const COLOURS = ["#c9c2e8", "#b5e0a0", "#f7d774", "#f5a962", "#f28779"];

/** @type {Record<string, {eyes: string, mouth: string}>} */
const BOTS = {
  random: { eyes: "M15 21v.1M25 19.5v2", mouth: "m15.5 28 3-1.5 3 1.5 3-1.5" },
  beginner: { eyes: "M15 20.5v1M25 20.5v1", mouth: "M16 26q4 4.5 8 0" },
  casual: {
    eyes: "M13.5 22q1.5-3 3 0M23.5 22q1.5-3 3 0",
    mouth: "M16 27q4 2.5 8 0",
  },
  strong: { eyes: "M13.5 21h3M23.5 21h3", mouth: "M16.5 27.5h7" },
  expert: {
    eyes: "m13.5 20 3 1.5M26.5 20l-3 1.5",
    mouth: "M16.5 27.5q5 1.2 8-2",
  },
};

/**
 * @param {string} level
 * @param {number} [seat] bots of one level at one table have different names
 */
export function botName(level, seat = 1) {
  return t(`bot.${level}`).split(",")[(seat + 3) % 4];
}

/**
 * The face that a person has chosen. Until they choose, their name picks one.
 * @param {Player} person @param {unknown[]} [taken] Faces that a name does not pick.
 */
export function faceOf({ name, face }, taken = []) {
  if (face && FACES.includes(face)) return face;
  const hash = [...(name ?? "")].reduce(
    (sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 997,
    0,
  );
  const first = hash % FACES.length;
  return [...FACES.slice(first), ...FACES].find((each) => !taken.includes(each));
}

/** A seat's avatar. Two people look alike only if they choose to.
 * @param {Player[]} seats @param {number} seat */
export function avatarAt(seats, seat) {
  const faces = seats.map(({ face }) => face);
  for (const [index, player] of seats.entries()) {
    if (!player.bot) faces[index] = faceOf(player, faces);
  }
  return avatar({ ...seats[seat], face: faces[seat], seat });
}

/**
 * Decorative: the name should stand beside it. `--avatar` sets its size.
 * @param {Player & {seat?: number}} player
 */
export function avatar({ bot, seat = 1, ...person }) {
  const props = { "aria-hidden": true };
  if (!bot) {
    drawings ??= loadShapes("faces.svg").catch(() => (drawings = null));
    const drawing = svg("use", { href: `#face-${faceOf(person)}` });
    return h("span.avatar", props, svg("svg", { viewBox: "0 0 40 40" }, drawing));
  }
  const { eyes, mouth } = BOTS[bot];
  const face = svg(
    "svg",
    { viewBox: "0 0 40 40", fill: "none", stroke: "#1c2530", "stroke-linecap": "round" },
    svg("path", { d: "M20 13V8M6.5 20v5M33.5 20v5", "stroke-width": 2 }),
    svg("circle", { cx: 20, cy: 7, r: 2.2, fill: "#1c2530", stroke: "none" }),
    svg("rect", { x: 8.5, y: 13, width: 23, height: 19.5, rx: 7, fill: "#fffaf0" }),
    svg("path", { d: eyes, "stroke-width": 2.6 }),
    svg("path", { d: mouth, "stroke-width": 1.6 }),
  );
  // The face tells the level. The colour does too, but shifts so that no two seats look alike.
  const colour = COLOURS.at(Object.keys(BOTS).indexOf(bot) - ((seat + 3) % 4));
  return h("span.avatar", { ...props, vars: { "--tint": colour } }, face);
}
