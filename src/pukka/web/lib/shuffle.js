// This browser's part in a checkable shuffle: having seen the server's commitment, it adds
// randomness of its own, and keeps both for family/shuffle-check.js.

import { api } from "./http.js";
import { recall, remember } from "./settings.js";

/** @typedef {{table: string, commitment: string, entropy: string}} Contribution */

const MOST_KEPT = 200;

/** @type {Set<string>} commitments whose randomness is on its way */
const sending = new Set();

/** @returns {Contribution[]} latest last */
export function contributions() {
  return recall("shuffles", []);
}

/**
 * Takes a seat, and adds this browser's randomness to the coming deal.
 * @param {string} table
 * @param {number} seat
 * @param {string} name
 * @param {string} commitment
 */
export function takeSeat(table, seat, name, commitment) {
  const body = { name, waits: true, entropy: entropyFor(table, commitment) };
  return api("POST", `/api/tables/${table}/seats/${seat}`, body);
}

/**
 * Adds randomness to the next deal, unless this seat already has.
 * @param {import("#answers").TableState} state
 */
export async function mixIn({ id, you, shuffle }) {
  if (!shuffle || you.seat === null || shuffle.mixed.includes(you.seat)) return;
  const { commitment } = shuffle;
  if (sending.has(commitment)) return;
  sending.add(commitment);
  try {
    await api("POST", `/api/tables/${id}/entropy`, {
      commitment,
      entropy: entropyFor(id, commitment),
    });
  } catch {
    sending.delete(commitment); // The next event tries again.
  }
}

/**
 * One value a commitment, so that a retry or a second tab sends the same.
 * @param {string} table
 * @param {string} commitment
 */
function entropyFor(table, commitment) {
  const kept = contributions();
  const earlier = kept.find((entry) => entry.table === table && entry.commitment === commitment);
  if (earlier) return earlier.entropy;
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const entropy = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  remember("shuffles", [...kept, { table, commitment, entropy }].slice(-MOST_KEPT));
  return entropy;
}
