// Chromium lets some 60 MB of the page's garbage gather in a deal, which beside Python is too much
// for a phone. A large buffer makes it collect, and takes no memory there since nothing touches it.

const BAIT = 64 * 2 ** 20;
const EVERY_MS = 2500;

let last = 0;

/** It throws if there is no room for the buffer. */
export function tidyUp() {
  // Only Chromium has `memory`. Another browser might really fill the buffer.
  if (!("memory" in performance) || performance.now() < last + EVERY_MS) return;
  last = performance.now();
  new ArrayBuffer(BAIT);
}
