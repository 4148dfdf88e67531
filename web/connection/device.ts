// The device's end of the connection: Python answers from a worker, as a server would.
// pukka/device/runtime.py describes the messages.

import { signal } from "@preact/signals";
import { ApiError, type Connection, ROOT } from "./connection.ts";
import { tidyUp } from "./tidy.ts";

export interface DeviceStatus {
  stage: "starting" | "ready" | "failed";
  /** The share of Python that has come. */
  downloaded: number;
  /** Whether the page has asked for something meanwhile. */
  awaited?: boolean;
  /** Of the failure. */
  code?: string;
}

interface FromWorker {
  status?: number;
  text?: string;
}

/** Null while a server does everything. */
export const deviceStatus = signal<DeviceStatus | null>(null);

const PROFILE = "POST /api/profile {}";
/** A copy to draw Home from. Another build's may have another shape, so it names its own. */
const LAST_PROFILE = "pukka.profile";

export interface DeviceConnection extends Connection {
  sync(when: "always" | "changed"): Promise<"synced" | "waiting" | "wiped">;
  /** Stops Python, and deletes all that it has stored. */
  erase(): Promise<unknown>;
}

export function deviceConnection(): DeviceConnection {
  const worker = new Worker(`${ROOT}/${BUILT.worker}`, { type: "module" });
  /** Who waits for the answers with each id. */
  const listeners = new Map<number, (message: FromWorker) => void>();
  let lastId = 0;
  let status: DeviceStatus = { stage: "starting", downloaded: 0 };
  const failure = () => ({ status: 503, text: JSON.stringify({ code: status.code }) });

  function update({ cause, ...change }: Partial<DeviceStatus> & { cause?: string }) {
    if (status.stage === "failed") return;
    deviceStatus.value = status = { ...status, ...change };
    if (change.stage !== "failed") return;
    if (cause) console.error(cause);
    worker.terminate();
    for (const listener of listeners.values()) listener(failure());
  }

  function ask(request: object) {
    if (status.stage === "failed") return failure();
    if (status.stage === "starting") update({ awaited: true });
    const id = ++lastId;
    worker.postMessage({ id, ...request });
    return new Promise<FromWorker>((resolve) => listeners.set(id, resolve))
      .finally(() => listeners.delete(id));
  }

  /** Home and the rules cannot wait for Python, so the build wrote down what a newcomer is told. */
  const firstAnswers: Promise<Record<string, string>> = fetch(`${ROOT}/python/answers.json`)
    .then((response) => response.json())
    .catch(() => ({}));

  async function earlyAnswer(request: string) {
    const first = (await firstAnswers)[request];
    if (status.stage === "ready") return undefined;
    const kept = orNothing(() => JSON.parse(localStorage[LAST_PROFILE]));
    return request === PROFILE && kept?.built === import.meta.url
      ? JSON.stringify(kept.profile)
      : first;
  }

  update({});
  worker.onmessage = ({ data }) => {
    if (data.id) listeners.get(data.id)?.(data);
    else update(data);
  };
  // An error with no message is a script that did not arrive.
  worker.onerror = ({ message: cause }) =>
    update({ stage: "failed", code: cause ? "python_failed" : "download_failed", cause });
  // A page that is kept for the Back button has its worker frozen, perhaps in mid-transaction, and
  // that would lock the store against every other page. All is stored, so it can start afresh.
  addEventListener("pagehide", ({ persisted }) => persisted && worker.terminate());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  return {
    reachesOthers: false,
    shares: () => false,

    erase() {
      worker.terminate();
      orNothing(() => localStorage.removeItem(LAST_PROFILE));
      return new Promise((resolve) => indexedDB.deleteDatabase("pukka").onsuccess = resolve);
    },

    async sync(when) {
      const { status, text } = await ask({ sync: when });
      return status === 200 ? JSON.parse(text!) : "waiting";
    },

    async send(request) {
      const [method, path] = [request.method, request.url.slice(ROOT.length)];
      const bytes = new Uint8Array(await request.arrayBuffer());
      const early = status.stage !== "ready" &&
        (await earlyAnswer(`${method} ${path} ${new TextDecoder().decode(bytes)}`));
      const answer = early ? { text: early } : await ask({ method, path, bytes });
      return new Response(answer.text, answer);
    },

    subscribe(path, listener) {
      let id = 0;
      function close() {
        if (listeners.delete(id)) worker.postMessage({ id, hangUp: true });
      }
      function renew() {
        close();
        listeners.set(id = ++lastId, ({ text }) => {
          orNothing(tidyUp);
          const message = JSON.parse(text ?? "{}");
          if (message.type === "profile") {
            orNothing(() =>
              localStorage.setItem(
                LAST_PROFILE,
                JSON.stringify({ ...message, built: import.meta.url }),
              )
            );
          }
          if (message.type === "error") {
            listener.refused(new ApiError(404, message.code, message.message, message.details));
          } else if (message.type) listener.message(message);
        });
        worker.postMessage({ id, path, hello: JSON.stringify(listener.hello?.() ?? {}) });
      }
      renew();
      return { renew, close, check() {} }; // a worker that is silent is only busy
    },
  };
}

/** A browser may refuse to store anything. */
export function orNothing<T>(action: () => T) {
  try {
    return action();
  } catch {
    return undefined;
  }
}
