// This browser's anonymous profile, which a cookie names. The router refreshes it for each screen.

import { api } from "./http.js";

/**
 * @typedef {Record<string, boolean | number | null>} Options
 * @typedef {{rules: string, options: Options}} Game a preset, and the options that differ from it
 * @typedef {import("#answers").ShownCard} RulesCard
 * @typedef {import("#answers").BestLine} Best
 * @typedef {import("#answers").ShownProfile} Profile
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
