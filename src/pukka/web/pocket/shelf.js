// The browser's store: each of the club's rows as JSON text, under the key [table, ...its own key].
// It is one of Pukka's stored formats. docs/static-site.md describes it.

import { Failure } from "./failure.js";

const NAME = "pukka";
const VERSION = 1;
/** Its value is the id of the one tab that may write, since each tab has its own rows in memory. */
const OWNER = ["owner"];

/**
 * Takes the store over from any other tab. A call that fails answers with its error's code.
 * @param {() => void} onTaken another tab has taken it
 */
export async function openShelf(onTaken) {
  const tab = crypto.getRandomValues(new Uint32Array(4)).join();
  /** @type {IDBDatabase | undefined} */
  let database;

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(rows: IDBObjectStore) => IDBRequest<T>} work
   * @returns {Promise<T>} once it would outlast a crash
   */
  async function transact(mode, work) {
    try {
      database ??= await open();
      const transaction = database.transaction("rows", mode, { durability: "strict" });
      const request = work(transaction.objectStore("rows"));
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      return request.result;
    } catch (/** @type {any} */ error) {
      // iOS cuts the connection of a page that sleeps, so the next try opens another.
      database?.close();
      database = undefined;
      if (error?.name === "VersionError") throw new Failure("newer_store", error);
      throw new Failure(error?.name === "QuotaExceededError" ? "device_full" : "no_store", error);
    }
  }

  await transact("readwrite", (rows) => rows.put(tab, OWNER));
  const tabs = new BroadcastChannel(NAME);
  /** @type {() => Promise<unknown>} */
  const owner = () => transact("readonly", (rows) => rows.get(OWNER));
  tabs.onmessage = async () => (await owner()) === tab || onTaken();
  tabs.postMessage(tab);

  /** @param {Failure} failure */
  const refused = ({ code }) => JSON.stringify({ refused: code });

  return {
    /** @param {string} prefix JSON of the start of the keys */
    read(prefix) {
      const first = JSON.parse(prefix);
      // An array sorts after every string and number.
      const keys = IDBKeyRange.bound(first, [...first, []]);
      const found = transact("readonly", (rows) => rows.getAll(keys));
      return found.then((rows) => `{"rows": [${rows.join()}]}`, refused);
    },

    /** All or nothing. @param {string} edits JSON of pairs: a key, and a row or null to drop it */
    async write(edits) {
      try {
        const writer = await transact("readwrite", (rows) => {
          const asking = rows.get(OWNER);
          asking.onsuccess = () => {
            for (const [key, row] of asking.result === tab ? JSON.parse(edits) : []) {
              if (row === null) rows.delete(key);
              else rows.put(row, key);
            }
          };
          return asking;
        });
        if (writer === tab) return "{}";
        onTaken();
        throw new Failure("other_tab");
      } catch (/** @type {any} */ failure) {
        return refused(failure);
      }
    },
  };
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore("rows");
  return new Promise((resolve, reject) => {
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}
