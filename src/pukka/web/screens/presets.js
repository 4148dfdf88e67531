// The games on offer and their options, as the server describes them.

import { ApiError, api } from "../lib/http.js";

/** @import { Game, Options } from "../lib/profile.js" */

/**
 * @typedef {object} Rules
 * @property {string} name
 * @property {string} family
 * @property {Options} options every option's value
 * @property {Options} changed those that differ from the preset
 * @property {number} sides
 * @property {boolean} keeps_best
 * @property {number[]} pile_values
 * @property {Record<string, number>} values by rank
 * @property {Record<string, number>} card_points
 * @property {{item: string, kind: string, points: number, cards: string[] | null}[]} scoring
 *
 * @typedef {Rules & {adjustable: string[], player_counts: number[]}} Preset
 */

/** The ways in which a match can end. Naming one replaces the preset's. */
export const ENDINGS = ["deals", "target", "lead"];

/** @type {Preset[]} */
export const PRESETS = (await api("GET", "/api/rules")).presets;

/** @param {string} name */
export function presetOf(name) {
  const preset = PRESETS.find((each) => each.name === name);
  if (!preset) throw new ApiError(404, "no_such_page");
  return preset;
}

/** A total is worth beating after so many deals, and not in a race. @param {Game} game */
export function keepsBest({ rules, options }) {
  return ENDINGS.some((way) => options[way]) ? Boolean(options.deals) : presetOf(rules).keeps_best;
}

/**
 * Has the server check a game's options and fill in the rest.
 * @param {Game} game
 * @returns {Promise<Rules>}
 */
export function resolveRules({ rules, options }) {
  return api("POST", "/api/rules", { rules, options });
}
