// A table's options in plain words.

import { loadMessages, tFor } from "../lib/i18n.js";
import { presetName } from "../lib/words.js";
import { ENDINGS, PRESETS, presetOf } from "./presets.js";

/** @import { Game, Options } from "../lib/profile.js" */

await loadMessages("options");

/**
 * One sentence for each of these options.
 * @param {string} family
 * @param {Options} options
 */
export function describe(family, options) {
  const say = tFor(family);
  return Object.entries(options).flatMap(([name, value]) => {
    if (value === null) return [];
    const state = typeof value === "number" && value ? "is" : value ? "on" : "off";
    return say(`rule.${name}.${state}`, { count: value });
  });
}

/**
 * What sets a game apart from the usual game of its title. Cassino played to 21 has the title of
 * another preset, so it is told apart from that one.
 * @param {Game} game
 */
export function houseRules({ rules, options }) {
  const own = presetOf(rules);
  const way = ENDINGS.find((name) => options[name]);
  const namesake = [own, ...PRESETS].find(
    (each) =>
      way && each.options[way] && presetName(each.name, options) === presetName(rules, options),
  );
  const unlike = Object.entries(own.options).filter(
    ([name, value]) => namesake && !ENDINGS.includes(name) && value !== namesake.options[name],
  );
  return describe(own.family, { ...options, ...Object.fromEntries(unlike), ...options });
}

/**
 * How a match ends.
 * @param {string} family
 * @param {Options} options every option's value
 */
export function describeEnding(family, options) {
  const named = [...ENDINGS, "baazis"].map((name) => [name, options[name] ?? null]);
  return describe(family, Object.fromEntries(named));
}
