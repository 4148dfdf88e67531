// Waits that keep a move on view, and that a player in a hurry can cut short.

import { pace } from "../lib/settings.js";

export function createPacer() {
  let hurried = false;
  /** @type {Set<() => void>} */
  const waits = new Set();

  /** Ends the waits that have begun. */
  function skip() {
    for (const end of waits) end();
  }

  return {
    skip,

    /** @param {number} milliseconds At normal speed. @returns {Promise<void>} */
    pause: (milliseconds) =>
      new Promise((resolve) => {
        if (document.hidden) return resolve();
        const end = () => {
          waits.delete(end);
          resolve();
        };
        waits.add(end);
        // Even a hurried wait ends the task, or a round of moves would freeze the page.
        setTimeout(end, hurried ? 0 : milliseconds * pace());
      }),

    /** While it is on, nothing waits. @param {boolean} on */
    hurry(on) {
      hurried = on;
      if (on) skip();
    },
  };
}
