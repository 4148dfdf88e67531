// Every sentence comes from messages/LANGUAGE/AREA.json. docs/languages.md has the format.
// So do the words of lists and dates, which Chromium's Intl lacks for Punjabi and many others.

import { settings } from "./settings.js";

/** @typedef {Record<string, unknown>} Values */
/** @typedef {(key: string, values?: Values) => string} Translate */

/** Each language's code and its own name. The host lists its folders. */
export const LANGUAGES = await read("languages");

/** @type {Record<string, Record<string, string>>} */
const catalogues = Object.fromEntries(Object.keys(LANGUAGES).map((code) => [code, {}]));

/** @type {Set<string>} */
const areas = new Set();

/** @type {Set<string>} */
const loaded = new Set();

let shown = chosen();

/** @param {...string} names */
export async function loadMessages(...names) {
  for (const name of names) areas.add(name);
  // The two differ while a change of language is on its way.
  const wanted = [...new Set([shown, chosen()])];
  const load = async (/** @type {string} */ language, /** @type {string} */ name) => {
    const path = `${language}/${name}`;
    if (!loaded.has(path)) Object.assign(catalogues[language], await read(path));
    loaded.add(path);
  };
  await Promise.all(wanted.flatMap((language) => names.map((name) => load(language, name))));
}

/** Fetches every area in use in the newly chosen language, and only then starts speaking it. */
export async function switchLanguage() {
  const wanted = chosen();
  await loadMessages(...areas);
  if (wanted === chosen()) document.documentElement.lang = shown = wanted;
}

export function language() {
  return shown;
}

/** @param {string} key */
export function hasMessage(key) {
  return key in catalogues[shown];
}

/**
 * @param {string} [family] "cassino", "seep" or "scopa"
 * @param {string} [preset] for the few messages that one game of a family has of its own
 * @returns {Translate}
 */
export function tFor(family, preset) {
  return (key, values = {}) => {
    const endings = [...plurals(values.count), ""];
    const names = [`${key}@${preset}`, `${key}@${family}`, key];
    const found = names.flatMap((name) => endings.map((end) => name + end));
    const message = catalogues[shown][found.find(hasMessage) ?? key];
    if (message === undefined) {
      console.error(`No message for ${key} in ${shown}`);
      return key;
    }
    return message.replace(/\{(\w+)\}/g, (slot, name) => String(values[name] ?? slot));
  };
}

export const t = tFor();

/**
 * @param {string[]} items
 * @param {"conjunction" | "disjunction"} [type] "a, b and c", or "a, b or c"
 */
export function list(items, type = "conjunction") {
  if (items.length < 2) return items.join("");
  const key = type === "conjunction" ? "common.and" : "common.or";
  return t(key, { items: items.slice(0, -1).join(", "), last: items.at(-1) });
}

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} [options]
 */
export function number(value, options = { maximumFractionDigits: 1 }) {
  return value.toLocaleString(locale(), options);
}

/** @param {string | number | Date} when an ISO string, seconds since 1970, or a date */
export function date(when) {
  const day = new Date(typeof when === "number" ? when * 1000 : when);
  const year = day.getFullYear() === new Date().getFullYear() ? "" : day.getFullYear();
  const month = t("common.months").split(",")[day.getMonth()];
  return t("common.date", { day: day.getDate(), month, year }).trim();
}

/** The endings of a key that suit this count, the most exact first. @param {unknown} count */
function plurals(count) {
  if (typeof count !== "number") return [];
  return [`#${count}`, `#${new Intl.PluralRules(locale()).select(count)}`];
}

function locale() {
  return catalogues[shown]["common.locale"];
}

function chosen() {
  return Object.hasOwn(LANGUAGES, settings.language) ? settings.language : "en";
}

/**
 * @param {string} path
 * @returns {Promise<Record<string, string>>}
 */
async function read(path) {
  try {
    return await (await fetch(new URL(`../messages/${path}.json`, import.meta.url))).json();
  } catch (cause) {
    throw Object.assign(new Error(`No messages/${path}.json`, { cause }), { code: "offline" });
  }
}

await loadMessages("common", "errors", "refusals");
document.documentElement.lang = shown;
