// The static site's side of lib/host.js: Python answers from a worker, as a server would.
// It loads before the rest of the page and imports nothing, so that Python starts at once.

/** @import * as Host from "../lib/host.js" */

/**
 * @typedef {{status: number, text: string}} Answer
 * @typedef {object} Status
 * @property {"starting" | "ready" | "failed"} stage
 * @property {number} downloaded the share of Python that has come
 * @property {boolean} awaited whether the page has asked for something meanwhile
 * @property {string} [code] of the failure
 * @property {string} [cause] the browser's own words for it
 */

/** @type {typeof Host.hasServer} */
export const hasServer = false;

/** @type {Status} */
export const status = { stage: "starting", downloaded: 0, awaited: false };

/** Tells of "status", of "played" at each new table, and of "stale" if an early answer was wrong. */
export const news = new EventTarget();

/** The home screen and the rules cannot wait for Python, so they get these from a copy. */
const PROFILE = "POST /api/profile {}";
const LAST_PROFILE = "pukka.profile";
/** @type {Promise<Record<string, string>>} what Python tells a newcomer, by request */
const firstAnswers = fetch(new URL("answers.json", import.meta.url))
  .then((response) => response.json())
  .catch(() => ({}));
/** @type {string | undefined} */
let earlyProfile;

/** @type {Map<number, (message: any) => void>} who waits for the answers with this id */
const listeners = new Map();
let lastId = 0;

const club = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
club.onmessage = ({ data }) => {
  if (data.id) listeners.get(data.id)?.(data);
  else if (data.profile) keepProfile(data.profile);
  else update(data);
};
// An error with no message is a script that did not arrive.
club.onerror = ({ message }) =>
  update({ stage: "failed", code: message ? "python_failed" : "download_failed", cause: message });

// A page that is kept for the Back button has its worker frozen, perhaps in mid-transaction, and
// that would lock the store against every other page. All is stored, so it can start afresh.
addEventListener("pagehide", ({ persisted }) => persisted && club.terminate());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

/** @param {Partial<Status>} change */
function update(change) {
  if (status.stage === "failed") return;
  Object.assign(status, change);
  if (change.stage === "failed") {
    if (change.cause) console.error(change.cause);
    club.terminate();
    for (const listener of listeners.values()) listener(refusal());
  }
  news.dispatchEvent(new Event("status"));
}

/** @returns {Answer} */
const refusal = () => ({ status: 503, text: JSON.stringify({ code: status.code }) });

/** @param {string} text */
function keepProfile(text) {
  try {
    localStorage.setItem(LAST_PROFILE, text);
  } catch {
    // Then the home screen is drawn twice at the next visit.
  }
  if (status.stage === "ready") return;
  update({ stage: "ready" });
  if (earlyProfile && earlyProfile !== text) news.dispatchEvent(new Event("stale"));
}

/** @param {string} request */
async function earlyAnswer(request) {
  const first = (await firstAnswers)[request];
  if (status.stage === "ready") return undefined;
  if (request !== PROFILE) return first;
  try {
    earlyProfile = localStorage.getItem(LAST_PROFILE) ?? first;
  } catch {
    earlyProfile = first;
  }
  return earlyProfile;
}

/** @type {typeof Host.send} */
export async function send(path, { method, body = "", signal }) {
  const early = status.stage !== "ready" && (await earlyAnswer(`${method} ${path} ${body}`));
  const bytes = new Uint8Array(await new Response(body).arrayBuffer());
  const answer = early ? { status: 200, text: early } : await ask({ method, path, bytes });
  signal?.throwIfAborted();
  if (path === "/api/tables") news.dispatchEvent(new Event("played"));
  const headers = { "Content-Type": "application/json" };
  return new Response(answer.text, { status: answer.status, headers });
}

/** @param {object} request @returns {Promise<Answer> | Answer} */
function ask(request) {
  if (status.stage === "failed") return refusal();
  if (status.stage === "starting") update({ awaited: true });
  const id = ++lastId;
  club.postMessage({ id, ...request });
  return new Promise((resolve) => listeners.set(id, resolve)).finally(() => listeners.delete(id));
}

/** @type {typeof Host.openLine} */
export function openLine(path) {
  const id = ++lastId;
  /** @type {Host.Line} */
  const line = {
    readyState: WebSocket.OPEN,
    onopen: null,
    onmessage: null,
    onclose: null,
    send(hello) {
      if (listeners.has(id)) return; // only a ping, and this line cannot die unnoticed
      listeners.set(id, ({ text, status }) =>
        status ? line.onclose?.({ code: 4000 + status }) : line.onmessage?.({ data: text }),
      );
      club.postMessage({ id, path, hello });
    },
    close() {
      listeners.delete(id);
      club.postMessage({ id, hangUp: true });
    },
  };
  queueMicrotask(() => line.onopen?.({}));
  return line;
}
