// All that the page knows of its host. This is the server's side: the static site has
// pocket/host.js in place of this file, which answers the same calls from a worker.

/** Without a server there is no family table, chat, invitation or code for another device. */
export const hasServer = /** @type {boolean} */ (true);

/** The server's own folder, so that a proxy may put it under any path. */
const ROOT = new URL("..", import.meta.url).href.slice(0, -1);

/**
 * @typedef {object} Request
 * @property {string} method
 * @property {Headers} headers
 * @property {string | Blob} [body]
 * @property {AbortSignal} [signal]
 *
 * @typedef {object} Line As much of a WebSocket as a table needs.
 * @property {number} readyState
 * @property {((event: any) => void) | null} onopen
 * @property {((event: any) => void) | null} onmessage
 * @property {((event: any) => void) | null} onclose
 * @property {(text: string) => void} send
 * @property {() => void} close
 */

/** @type {(path: string, request: Request) => Promise<Response>} */
export const send = (path, request) => fetch(ROOT + path, request);

/** @type {(path: string) => Line} */
export const openLine = (path) => new WebSocket(ROOT.replace("http", "ws") + path);
