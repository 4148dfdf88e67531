// Names for cards, games and levels, and sentences for errors, in the player's language.

import { hasMessage, list, t, tFor } from "./i18n.js";
import { profile } from "./profile.js";

/** @import { Game } from "./profile.js" */

/** @type {Record<string, string>} U+FE0E asks for the plain sign, not the emoji */
const SUIT_SIGNS = { S: "♠\uFE0E", H: "♥\uFE0E", D: "♦\uFE0E", C: "♣\uFE0E" };

/** The levels that the page offers, weakest first. */
export const LEVELS = ["beginner", "casual", "strong", "expert"];

const CARDS = /\b(?:10|[2-9AJQK])[SHDC]\b/g;

/** @param {string} code "10D" gives "ten of diamonds" */
export function cardName(code) {
  const rank = code.slice(0, -1);
  // Hindi's "of" agrees with the rank, so the rank's message holds the whole phrase.
  return t(`card.${rank}`, { suit: t(`suit.${code.slice(-1)}`) });
}

/** @param {string} code "10D" gives "10♦" */
export function cardText(code) {
  return code.slice(0, -1) + SUIT_SIGNS[code.slice(-1)];
}

/**
 * The name to show for a game that is played or was: it tells when the rules are not the usual
 * ones, by the player's rules card if one has them.
 * @param {Game} game
 */
export function gameName(game) {
  const name = presetName(game.rules, game.options);
  const card = cardOf(game);
  if (card) return t("preset.card", { game: name, card: card.name });
  return hasHouseRules(game) ? t("preset.houseRules", { game: name }) : name;
}

/** The player's rules card for this game, whatever the number of players. @param {Game} game */
export function cardOf(game) {
  /** @param {Game} each */
  const seatless = (each) => ({ ...each, options: { ...each.options, players: null } });
  return profile()?.cards.find((card) => sameRules(seatless(card), seatless(game)));
}

/** @param {Game} game */
export function hasHouseRules({ options }) {
  return Object.keys(options).some((name) => name !== "players");
}

/** @type {(a: Game, b: Game) => boolean} */
export const sameRules = (a, b) =>
  a.rules === b.rules &&
  String(Object.entries(a.options).sort()) === String(Object.entries(b.options).sort());

/**
 * A preset's title alone.
 * @param {string} preset
 * @param {Record<string, unknown>} [changed] options that differ from the preset, since another
 *   ending makes "Seep to 500" untrue
 */
export function presetName(preset, changed = {}) {
  const game = t(`game.${preset}`);
  if (changed.target) return t("preset.to", { game, target: changed.target });
  if (changed.lead) return t("preset.baazi", { game });
  return changed.deals ? game : t(`preset.${preset}`);
}

/** @param {string} level */
export function levelName(level) {
  return t(`level.${level}`);
}

/** @param {{seat: number | null, scores: number[]}} match gives "19–14", that seat's side first */
export function scoreLine({ seat, scores }) {
  const side = (seat ?? 0) % scores.length;
  return [...scores.slice(side), ...scores.slice(0, side)].join("–");
}

/**
 * A sentence for a failed request or a refused move.
 * @param {any} error an `ApiError`, or a refusal's `{code, details}`
 * @param {string} [family]
 * @returns {string}
 */
export function explain(error, family) {
  // Each browser has its own words for a screen's code that it could not fetch.
  if (error instanceof TypeError && /import/i.test(error.message)) return t("error.offline");
  const key = [`refusal.${error?.code}`, `error.${error?.code}`].find(hasMessage);
  if (!key) {
    console.error(error);
    return (typeof error?.code === "string" && error.message) || t("error.unexpected");
  }
  const details = Object.entries(error.details ?? {}).map(([name, value]) => [name, shown(value)]);
  const say = tFor(family);
  const words = {
    reason: error.message,
    key: error.details?.rank && t(`rank.${error.details.rank}`),
    pile: say("word.pile"),
    table: say("word.table"),
  };
  const sentence = say(key, { ...Object.fromEntries(details), ...words });
  return sentence.replace(/ a (ace|8)\b/, " an $1");
}

/**
 * @param {unknown} detail
 * @returns {unknown}
 */
function shown(detail) {
  if (Array.isArray(detail)) return list(detail.map((item) => String(shown(item))));
  return typeof detail === "string" ? detail.replace(CARDS, cardText) : detail;
}
