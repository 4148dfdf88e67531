// A position as the analysis board holds it, and as its link does. The player to move is seat 0.

/** @import { PileData as Pile, Setup } from "#answers" */

const PILE = /\[(\d+) ([^@\]]*)@?([\d,]*)\]/g;
const CARD = /\b(?:10|[2-9AJQK])[SHDC]\b/g;

/** @param {string} text @returns {string[]} */
export const cardsIn = (text) => text.match(CARD) ?? [];

/** @param {string} text @returns {{loose: string[], piles: Pile[]}} */
export function readTable(text) {
  const piles = [...text.matchAll(PILE)].map(([, value, cards, owners]) => ({
    value: Number(value),
    cards: cardsIn(cards),
    owners: owners.split(",").map(Number),
  }));
  return { loose: cardsIn(text.replace(PILE, "")), piles };
}

/** @param {string[]} loose @param {Pile[]} piles */
export function writeTable(loose, piles) {
  const built = piles.map(({ value, cards, owners }) => `[${value} ${cards.join(" ")} @${owners}]`);
  return [...loose, ...built].join(" ");
}

/** @param {Record<string, string | undefined>} params @returns {Setup} */
export function fromLink(params) {
  const count = (/** @type {string} */ name) => (params[name] ? Number(params[name]) : null);
  const house = (params.options ?? "").split(",").filter(Boolean);
  const words = /** @type {Record<string, unknown>} */ ({ true: true, false: false, null: null });
  const options = house.map((pair) => {
    const [name, value] = pair.split(":");
    return [name, Object.hasOwn(words, value) ? words[value] : Number(value)];
  });
  return {
    rules: params.rules ?? "cassino",
    options: Object.fromEntries(options),
    hand: params.hand ?? "",
    table: params.table ?? "",
    captured: params.taken?.split(",") ?? [],
    turn: count("turn") ?? 0,
    stock: count("stock"),
    last_taker: count("last"),
    call: count("call"),
  };
}

/** @param {Setup} setup */
export function toLink({ rules, options, hand, table, captured, turn, stock, last_taker, call }) {
  const parts = {
    rules,
    options: Object.entries(options).map(([name, value]) => `${name}:${value}`),
    hand,
    table,
    taken: captured.some(Boolean) ? captured : null,
    turn: turn || null,
    stock,
    last: last_taker,
    call,
  };
  const given = Object.entries(parts).map(([name, value]) => [name, String(value ?? "")]);
  return String(new URLSearchParams(given.filter(([, value]) => value)));
}
