// How the player likes each game set up.

import { profile } from "../lib/profile.js";
import { recall, remember } from "../lib/settings.js";
import { LEVELS } from "../lib/words.js";
import { presetOf } from "./presets.js";

/** @import { Game, Options } from "../lib/profile.js" */
/** @typedef {Game & {level: string, partner: string}} SetUp */

const THROWS = "throw_last_resort";

/**
 * How this preset was last played in this browser, or else on another device of the profile.
 * @param {string} preset
 * @returns {SetUp}
 */
export function setUpFor(preset) {
  const { family } = presetOf(preset);
  const played = soloGames();
  const level = played.find(({ rules }) => presetOf(rules).family === family)?.level;
  const options = played.find(({ rules }) => rules === preset)?.options ?? usualOptions(preset);
  return {
    rules: preset,
    options: recall(`options.${preset}`, { ...options }),
    level: recall(`level.${family}`, level ?? "beginner"),
    partner: recall("partner", "expert"),
  };
}

/** @param {SetUp} setUp */
export function rememberSetUp({ rules, options, level, partner }) {
  remember(`options.${rules}`, options);
  remember(`level.${presetOf(rules).family}`, level);
  remember("partner", partner);
}

/**
 * The level of the bots that a solo table's player is up against.
 * @param {import("#answers").ListedTable} table
 */
export function rivalsAt({ seat, seats }) {
  return seats[((seat ?? 0) + 1) % seats.length].bot ?? "people";
}

/** @returns {(Game & {level: string})[]} those in play and then the finished, the latest first */
function soloGames() {
  const { tables, bests } = profile();
  const inPlay = tables
    .filter(({ mode }) => mode === "solo")
    .map((table) => ({ ...table, level: rivalsAt(table) }));
  return [...inPlay, ...bests].filter(({ level }) => LEVELS.includes(level));
}

/** Whether the player has yet to say when a card may be thrown in this game. @param {Game} game */
export function leavesThrowsOpen({ rules, options }) {
  return hasThrows(rules) && !(THROWS in options) && knownThrows() === undefined;
}

/** @param {string} preset */
const hasThrows = (preset) => presetOf(preset).adjustable.includes(THROWS);

/** @returns {boolean | undefined} the player's answer, or how they have played on any device */
function knownThrows() {
  const { tables, bests, cards } = profile();
  const game = [...tables, ...bests, ...cards].find(({ rules }) => hasThrows(rules));
  return recall("throws", game && (game.options[THROWS] ?? presetOf(game.rules).options[THROWS]));
}

/**
 * The options for a first game of this preset. The answer holds for every kind of Seep.
 * @param {string} preset
 * @returns {Options}
 */
export function usualOptions(preset) {
  const answer = hasThrows(preset) ? knownThrows() : undefined;
  return answer === undefined || answer === presetOf(preset).options[THROWS]
    ? {}
    : { [THROWS]: answer };
}
