// The coach's routes.

import { ApiError, api } from "../lib/http.js";
import { loadMessages, t } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { profile } from "../lib/profile.js";
import { toast } from "../lib/sheet.js";

/** @import { AnswerTo, Studied } from "#answers" */

await loadMessages("coach");

/**
 * Calls a route under /api/coach. The first search after an install waits for a compile.
 * @template {string} Method
 * @template {string} Path
 * @param {Method} method @param {Path} path @param {unknown} [body] @param {AbortSignal} [signal]
 * @returns {Promise<AnswerTo<`${Method} /api/coach${Path}`>>}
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
    const progress = await coach("POST", `/games/${game}/deals/${deal}/study`, { seat }, signal);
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
