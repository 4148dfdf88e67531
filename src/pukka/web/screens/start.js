// Starting a game against bots.

import { api } from "../lib/http.js";
import { loadMessages, t } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { profile } from "../lib/profile.js";
import { takeSeat } from "../lib/shuffle.js";
import { resolveRules } from "./presets.js";
import { rememberSetUp, setUpFor } from "./set-up.js";
import { settleThrows } from "./throws.js";

/** @import { Options } from "../lib/profile.js" */

await loadMessages("setup");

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
  rememberSetUp({ rules: preset, options: rules.changed, level, partner });
  go(`/t/${table.id}`);
}
