// The games on offer and their options, as the server describes them.

import { ApiError, api } from "../lib/http.js";

/** @import { Game } from "../lib/profile.js" */

/** @typedef {import("#answers").ShownRules} Rules */
/** @typedef {import("#answers").Preset} Preset */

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
