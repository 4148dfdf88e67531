// What this browser remembers: the player's settings, and small notes that screens keep.

/**
 * @typedef {object} Settings
 * @property {string} language as chosen: `language()` in i18n.js gives the one in use
 * @property {"slow" | "normal" | "fast"} speed
 * @property {boolean} sound
 * @property {boolean} fourColours
 * @property {boolean} cardPoints
 */

const PACES = { slow: 1.6, normal: 1, fast: 0.5 };

/** @type {Map<string, unknown>} notes that the browser refused to store */
const unsaved = new Map();

/** @type {Set<(name: keyof Settings) => void>} */
const listeners = new Set();

const saved = recall("settings", {});

/** @type {Settings} */
export const settings = {
  language: String(saved.language ?? navigator.language.split("-")[0]),
  speed: pick(saved.speed, ["normal", "slow", "fast"]),
  sound: pick(saved.sound, [true, false]),
  fourColours: pick(saved.fourColours, [false, true]),
  cardPoints: pick(saved.cardPoints, [true, false]),
};
reflect();

/**
 * @template {keyof Settings} Name
 * @param {Name} name
 * @param {Settings[Name]} value
 */
export function change(name, value) {
  settings[name] = value;
  remember("settings", settings);
  reflect();
  for (const listener of [...listeners]) listener(name);
}

/**
 * @param {(name: keyof Settings) => void} listener
 * @returns {() => void} stops listening
 */
export function onSettings(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** What to multiply a duration by, for the chosen speed. */
export function pace() {
  return PACES[settings.speed];
}

export function reducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * @param {string} key
 * @param {unknown} value anything that JSON can hold
 * @returns {boolean} whether it will outlast a reload
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`pukka.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  return !unsaved.has(key);
}

/**
 * @param {string} key
 * @param {any} fallback for a note that is missing or unreadable
 * @returns {any}
 */
export function recall(key, fallback) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(`pukka.${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** Forgets all but the settings, which belong to the browser and not to a profile. */
export function forgetNotes() {
  try {
    const notes = Object.keys(localStorage).filter((key) => /^pukka\.(?!settings$)/.test(key));
    for (const key of notes) localStorage.removeItem(key);
  } catch {
    // A browser that refuses storage has kept nothing.
  }
}

/**
 * @template const T
 * @param {any} value
 * @param {T[]} choices the first is the default
 * @returns {T}
 */
function pick(value, choices) {
  return choices.includes(value) ? value : choices[0];
}

/** The deck follows the settings through CSS alone, so no card is ever redrawn for them. */
function reflect() {
  const page = document.documentElement;
  page.classList.toggle("four-colours", settings.fourColours);
  page.classList.toggle("show-points", settings.cardPoints);
}
