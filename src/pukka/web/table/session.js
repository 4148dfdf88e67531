// The page's line to one table: the latest state, kept up to date through sleep and bad networks.

import { hasServer, openLine } from "../lib/host.js";
import { ApiError, api } from "../lib/http.js";

/** @import { Step, View } from "./scene.js" */

/** @typedef {import("#answers").TableState} State */
/** A table whose play has started. @typedef {State & {view: View, standing: import("#answers").DealStanding}} Playing */
/** @typedef {Step & import("#answers").ShownEvent} TableEvent */
/** @typedef {import("#answers").Live} Live */
/**
 * From the socket, but for "connection" (`online` has changed) and "turned_away" (for good).
 * @typedef {{type: string, state?: State, event?: TableEvent} & Record<string, any>} Message
 */
/** @typedef {Awaited<ReturnType<typeof openSession>>} Session */

const PING_EVERY = 20_000;
/** A socket or a request that is silent for this long is taken for dead. */
const PATIENCE = 6_000;
const FOR_GOOD = [4401, 4403, 4404];

/** @param {number} failures */
const backoff = (failures) => Math.min(250 * 2 ** failures, 5_000) * (0.75 + Math.random() / 2);

/** @param {string} id */
export async function openSession(id) {
  const path = `/api/tables/${id}`;
  /** @type {State} */
  const first = await api("GET", path);
  /** @type {Set<(message: Message) => void>} */
  const listeners = new Set();
  const life = new AbortController();
  /** @type {import("../lib/host.js").Line | undefined} */
  let socket;
  let failures = 0;
  /** What the server last said before it closed the socket. */
  let refusal = new ApiError(0, "offline");
  /** The next try at connecting: after a close, or after a silence. */
  let retry = 0;
  /** The last event heard. A game that has only just begun is heard from its start. */
  let after = justBegun(first) ? 0 : first.n;

  /** @param {Message} message */
  function tell(message) {
    for (const listener of listeners) listener(message);
  }

  /** @param {boolean} online */
  function setOnline(online) {
    if (session.online === online) return;
    session.online = online;
    tell({ type: "connection" });
  }

  /** @param {number} milliseconds */
  function connectIn(milliseconds) {
    clearTimeout(retry);
    if (!hasServer) return; // a worker that is silent is only busy
    retry = setTimeout(() => {
      setOnline(false);
      connect();
    }, milliseconds);
  }

  function hangUp() {
    clearTimeout(retry);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function connect() {
    hangUp();
    if (life.signal.aborted) return;
    socket = openLine(`${path}/events`);
    connectIn(2 * PATIENCE);
    socket.onopen = () => socket?.send(JSON.stringify({ after }));
    socket.onmessage = ({ data }) => {
      clearTimeout(retry);
      receive(JSON.parse(data));
    };
    socket.onclose = ({ code }) => {
      clearTimeout(retry);
      if (FOR_GOOD.includes(code)) return tell({ type: "turned_away", error: refusal });
      // One quick try comes before the player is told anything.
      if (failures) setOnline(false);
      retry = setTimeout(connect, backoff(failures++));
    };
  }

  /** @param {Message} message */
  function receive(message) {
    if (message.state) {
      after = message.state.n;
      if (message.type === "state" || after >= session.state.n) session.state = message.state;
      failures = 0;
      setOnline(true);
    }
    if (message.type === "error")
      refusal = new ApiError(403, message.code, message.message, message.details);
    if (message.type === "live") session.live = /** @type {Message & Live} */ (message);
    tell(message);
  }

  /** A sleeping phone's socket looks open long after it has died. */
  function probe() {
    if (document.hidden || socket?.readyState === WebSocket.CONNECTING) return;
    if (socket?.readyState !== WebSocket.OPEN) return connect();
    socket.send('{"type": "ping"}');
    connectIn(PATIENCE);
  }

  const session = {
    id,
    state: first,
    /** @type {Live | null} */
    live: null,
    online: true,
    /** Whether the past events are on their way, so that `state` should not be drawn yet. */
    replaying: after < first.n,
    /** Opens the socket, or a new one: who sits where is settled when it opens. */
    reconnect: connect,

    /** @param {(message: Message) => void} listener */
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },

    /**
     * Posts to one of the table's routes, and again for as long as the network fails and the
     * request is still `wanted`. The server takes a repeat as the same request.
     * @param {string} route @param {object} [body] @param {() => boolean} [wanted]
     */
    async post(route, body = {}, wanted = () => false) {
      for (let tries = 0; ; tries++) {
        try {
          const signal = hasServer ? AbortSignal.timeout(PATIENCE) : undefined;
          return await api("POST", path + route, body, { signal });
        } catch (error) {
          if (error instanceof ApiError && error.code !== "offline") throw error;
        }
        probe();
        if (!wanted()) throw new ApiError(0, "offline");
        await new Promise((resolve) => setTimeout(resolve, backoff(tries)));
        if (life.signal.aborted) return null;
      }
    },

    /** @param {number} turn @param {string} move */
    async move(turn, move) {
      const unheard = () => session.state.turn === turn;
      try {
        await session.post("/moves", { turn, move }, unheard);
      } catch (error) {
        // If the game has gone on, the socket has said how, and that is answer enough.
        if (unheard()) throw error;
      } finally {
        if (unheard()) probe();
      }
    },

    close() {
      life.abort();
      listeners.clear();
      clearInterval(pings);
      hangUp();
    },
  };

  const pings = setInterval(probe, PING_EVERY);
  const { signal } = life;
  if (hasServer) {
    addEventListener("online", connect, { signal });
    addEventListener("offline", () => setOnline(false), { signal });
  }
  document.addEventListener("visibilitychange", probe, { signal });
  return session;
}

/** Bots may have moved between the making of a solo table and the page's arrival. @param {State} state */
const justBegun = ({ solo, turn, view }) =>
  solo && turn === view?.moves.length && !view.moves.some(({ seat }) => seat === view.seat);
