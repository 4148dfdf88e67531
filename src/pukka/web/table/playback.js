// Bots answer in an instant, and a phone that wakes gets many moves at once. This shows them one
// at a time, at a pace that can be followed.

import { betweenDeals, cleared } from "./scene.js";

/** @import { Board } from "./board.js" */
/** @import { Playing, TableEvent } from "./session.js" */

/** Milliseconds at normal speed: a bot's pause for thought, and its longer one on new cards. */
const [THINKING, FIRST_LOOK] = [350, 1200];

/**
 * @param {Board} board
 * @param {(state: Playing, event?: TableEvent) => void} onShown
 * @param {(state: Playing) => void} onScored A move's cards are on their way to their taker.
 */
export function createPlayback(board, onShown, onScored) {
  /** @type {{state: Playing, event?: TableEvent}[]} */
  const queue = [];
  /** @type {Playing | null} */
  let shown = null;
  let running = false;
  /** The turn for which the player's card is already down, waiting for the server. */
  let sent = -1;

  async function run() {
    running = true;
    try {
      for (let next = queue.shift(); next; next = queue.shift()) await present(next);
    } finally {
      running = false;
      board.hurry(false);
    }
  }

  /** @param {typeof queue[number]} item */
  async function present({ state, event }) {
    const before = shown;
    const ready = state.waiting.length ? { ...state, legal: null } : state;
    const scene = betweenDeals(state) ? cleared(state) : ready;
    // Far behind, only the last round of moves is played out.
    const near = (queue.at(-1)?.state ?? state).turn - state.turn <= 2 * state.seats.length;
    if (event?.kind === "move" && before?.turn === state.turn - 1 && near) {
      if (event.by !== "player")
        await board.pause(state.view.moves.length > 1 ? THINKING : FIRST_LOOK);
      shown = state;
      await board.play(event, scene, () => onScored(state));
    } else {
      shown = state;
      if (state.turn !== sent) board.show(scene);
    }
    if (!near) return;
    onShown(state, event);
    if (queue.length) await board.pause(0); // that may have drawn a score sheet: enough for one task
  }

  return {
    /** The state on view, which may be some moves behind the table's. */
    shown: () => shown,

    /** @param {Playing} state @param {TableEvent} [event] */
    push(state, event) {
      queue.push({ state, event });
      if (!running) run();
    },

    /** Skips the pauses, for a player who is ready to go on. */
    catchUp() {
      if (running) board.hurry(true);
    },

    /**
     * Sends the player's move. Until it is answered, other news leaves the card where it lies.
     * @param {(turn: number) => Promise<void>} send
     */
    async sending(send) {
      sent = shown?.turn ?? -1;
      board.hurry(false);
      try {
        await send(sent);
      } catch (error) {
        sent = -1;
        throw error;
      }
    },

    close() {
      queue.length = 0;
    },
  };
}
