// This browser's anonymous profile, which a cookie names. The router refreshes it for each screen.

import { api } from "./http.js";

/**
 * @typedef {Record<string, boolean | number | null>} Options
 * @typedef {{rules: string, options: Options}} Game a preset, and the options that differ from it
 * @typedef {Game & {id: number, name: string}} RulesCard
 * @typedef {Game & {level: string, best: number | null, played: number, won: number}} Best
 * @typedef {object} Profile
 * @property {string | null} name
 * @property {string | null} face
 * @property {any[]} tables
 * @property {Best[]} bests
 * @property {Record<string, string>} levels the level to try next, by family
 * @property {RulesCard[]} cards
 */

/** @type {Profile} */
let current;

export function profile() {
  return current;
}

/** Makes the profile if there is none. */
export function loadProfile() {
  return updateProfile("POST", "", {});
}

/**
 * Calls a route under /api/profile that answers with the profile.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
export async function updateProfile(method, path, body) {
  current = await api(method, `/api/profile${path}`, body);
  return current;
}
