// Starting a game against bots, and remembering how the player likes each game set up.

import { api } from "../lib/http.js";
import { loadMessages, t } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { profile } from "../lib/profile.js";
import { recall, remember } from "../lib/settings.js";
import { takeSeat } from "../lib/shuffle.js";
import { LEVELS } from "../lib/words.js";
import { presetOf, resolveRules } from "./presets.js";
import { settleThrows, usualOptions } from "./throws.js";

/** @import { Game, Options } from "../lib/profile.js" */
/** @typedef {Game & {level: string, partner: string}} SetUp */

await loadMessages("setup");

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

/** The level of the bots that a solo table's player is up against. @param {any} table */
export function rivalsAt({ seat, seats }) {
  return seats[((seat ?? 0) + 1) % seats.length].bot;
}

/** @returns {(Game & {level: string})[]} those in play and then the finished, the latest first */
function soloGames() {
  const { tables, bests } = profile();
  const inPlay = tables
    .filter(({ solo }) => solo)
    .map((table) => ({ ...table, level: rivalsAt(table) }));
  return [...inPlay, ...bests].filter(({ level }) => LEVELS.includes(level));
}

/**
 * Makes a solo table and goes to it. What is not given is as the player last had it.
 * @param {string} preset
 * @param {{options?: Options, level?: string, partner?: string}} [wishes]
 */
export async function startSolo(preset, wishes = {}) {
  const { level, partner, ...wanted } = { ...setUpFor(preset), ...wishes };
  const options = await settleThrows(wanted);
  if (!options) return;
  const rules = await resolveRules({ rules: preset, options });
  const seats = Array.from({ length: Number(rules.options.players) }, (_, seat) => {
    if (seat === 0) return "human";
    return seat % rules.sides === 0 ? partner : level;
  });
  const table = await api("POST", "/api/tables", { rules: preset, options, seats });
  await takeSeat(table.id, 0, profile().name ?? t("setup.player"), table.commitment);
  remember(`options.${preset}`, rules.changed);
  remember(`level.${rules.family}`, level);
  remember("partner", partner);
  go(`/t/${table.id}`);
}
