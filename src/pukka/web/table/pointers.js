// A first game's pointers: one a turn, each when it first matters, and never again.

import { recall, remember } from "../lib/settings.js";
import { lastCards } from "./scene.js";
import { wordsOf } from "./words.js";

/** @import { Playing } from "./session.js" */

/** In order of urgency. @type {Record<string, (state: Playing, moves: string[]) => boolean>} */
const POINTERS = {
  call: ({ view }) => view.stage === "call",
  tap: () => true,
  lastTake: (state) => lastCards(state),
  pile: ({ view }) => view.piles.length > 0,
  build: (_, moves) => moves.some((move) => move.startsWith("build")),
  points: () => true,
  narrow: (_, moves) => moves.filter((move) => move.startsWith("take")).length > 3,
};

/** Milliseconds that the last move keeps the banner. A player who knows what to do is quicker. */
const HESITATION = 3000;

/** @param {(text: string | null) => void} say */
export function createPointers(say) {
  let turn = -1;
  let timer = 0;

  function dismiss() {
    clearTimeout(timer);
    say(null);
  }

  /** @param {Playing} state */
  function update(state) {
    if (state.turn === turn) return;
    dismiss();
    if (state.waiting.length) return;
    turn = state.turn;
    if (!state.legal) return;
    const memory = `pointers.${state.rules.family}`;
    const seen = recall(memory, /** @type {string[]} */ ([]));
    const { moves } = state.legal;
    const due = Object.keys(POINTERS).find(
      (name) => !seen.includes(name) && POINTERS[name](state, moves),
    );
    if (!due) return;
    const point = () => {
      remember(memory, [...seen, due]);
      say(wordsOf(state)(`table.pointer.${due}`));
    };
    timer = setTimeout(point, state.view.moves.length ? HESITATION : 0);
  }

  return { update, dismiss };
}
