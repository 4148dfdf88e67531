// The coach's routes, and the shapes of their answers.

import { ApiError, api } from "../lib/http.js";
import { loadMessages, t } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { profile } from "../lib/profile.js";
import { toast } from "../lib/sheet.js";

/** @import { Rules, Scene } from "../table/scene.js" */

/**
 * @typedef {{code: string, details: Record<string, any>}} Fact
 *
 * @typedef {{move: string, chance: number}} Reply
 * @typedef {{move: string, cost: number, reasons: Fact[]}} Choice
 *
 * @typedef {object} Decision
 * @property {number} number Of the move within its deal, from 1.
 * @property {string} move
 * @property {string} best
 * @property {number} cost In points of lead, like `expected`.
 * @property {number} error
 * @property {number} expected
 * @property {boolean} forced
 * @property {boolean} clear Whether the cost can be told from nothing.
 * @property {boolean} mistake
 * @property {Fact[]} reasons
 * @property {Fact[]} best_reasons
 * @property {boolean} exact
 * @property {Reply | null} [reply]
 *
 * @typedef {object} Summary
 * @property {number} scored
 * @property {number} conceded
 * @property {number} expert
 * @property {number} expert_conceded
 * @property {number} expert_error
 * @property {number} mistakes
 * @property {number} mistakes_cost
 * @property {number} mean_cost
 * @property {number} lead
 * @property {number} luck
 * @property {number} skill
 *
 * @typedef {object} Study
 * @property {number} done Steps of work, out of `total`.
 * @property {number} total
 * @property {number} moves In the deal, by all seats.
 * @property {number[]} points
 * @property {Decision[]} decisions
 *
 * @typedef {{study: Study, summary: Summary | null, overall: Summary | null}} Studied
 *
 * @typedef {object} Game
 * @property {string} id
 * @property {Rules & {changed: Record<string, any>}} rules
 * @property {Scene["seats"]} seats
 * @property {number[][]} deals Each deal's points, by side.
 * @property {number | null} you The seat that this profile played.
 * @property {string | null} table Its id, if this profile is still playing the match.
 */

await loadMessages("coach");

/**
 * Calls a route under /api/coach. The first search after an install waits for a compile.
 * @param {string} method @param {string} path @param {unknown} [body] @param {AbortSignal} [signal]
 */
export async function coach(method, path, body, signal) {
  for (;;) {
    try {
      return await api(method, `/api/coach${path}`, body, { signal });
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "warming_up")) throw error;
      toast(t("error.warming_up"));
    }
  }
}

/**
 * Has one seat's deal studied to the end, telling of each step on the way.
 * @param {string} game @param {number} deal @param {number} seat
 * @param {(progress: Studied) => void} onStep @param {AbortSignal} signal
 */
export async function study(game, deal, seat, onStep, signal) {
  for (;;) {
    const path = `/games/${game}/deals/${deal}/study`;
    /** @type {Studied} */
    const progress = await coach("POST", path, { seat }, signal);
    onStep(progress);
    if (progress.summary) return;
  }
}

/** Starts a game with the memory trainer. @param {import("../lib/profile.js").Game} game */
export async function train({ rules, options }) {
  go(`/t/${(await coach("POST", "/memory", { rules, options, name: playerName() })).table}`);
}

/** The name to sit down under. */
export const playerName = () => profile().name ?? t("coach.player");
