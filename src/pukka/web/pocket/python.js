// Starts Python in a worker, with Pukka installed.

import { FOLDER, listBundles, readBundle } from "./bundles.js";
import { Failure } from "./failure.js";

/** @import { Files } from "./bundles.js" */

/** Python's memory once it has imported Pukka. To read it back is much quicker than to start. */
const SNAPSHOTS = `pukka-snapshot ${FOLDER}`;

/**
 * @param {(share: number) => void} onProgress of the download
 * @returns {Promise<any>} Pyodide
 */
export async function startPython(onProgress) {
  if (!globalThis.WebAssembly) throw new Failure("no_webassembly");
  const { version, size } = await listBundles().catch(cutShort);
  const key = new URL(`snapshot?${version}`, FOLDER);
  let received = 0;
  /** @param {number} bytes */
  const onReceived = (bytes) => {
    received += bytes;
    onProgress(received / size);
  };
  const [own, numpy, pukka, { loadPyodide }, engine, snapshot] = await Promise.all([
    readBundle("pyodide", onReceived),
    readBundle("numpy", onReceived),
    readBundle("pukka", onReceived),
    import(`${FOLDER}pyodide.js`),
    import(`${FOLDER}pyodide.asm.js`),
    // Snapshots only save time, and a browser may have no room or no cache for them.
    readSnapshot(key).catch(() => undefined),
  ]).catch(cutShort);
  if (received !== size) cutShort("The bundles are of two versions.");

  const python = await fromFiles(own, () =>
    loadPyodide({
      indexURL: FOLDER.href,
      createPyodideModule: engine.default,
      _loadSnapshot: snapshot,
      _makeSnapshot: !snapshot,
    }),
  ).catch(async (error) => {
    if (snapshot) await caches.delete(SNAPSHOTS); // in case that was the cause
    throw error;
  });
  for (const used of [snapshot, own.get("pyodide.asm.wasm")?.buffer]) discard(used);
  for (const [path, content] of [...numpy, ...pukka]) {
    python.FS.mkdirTree(`${python.FS.cwd()}/${path.replace(/[^/]*$/, "")}`);
    python.FS.writeFile(path, content, { canOwn: true });
  }
  if (!snapshot) {
    python.runPython("import pukka.pocket.host");
    keepSnapshot(key, python.makeMemorySnapshot()).catch(() => {});
  }
  python.runPython("import random; random.seed()"); // or every visit would draw the same numbers
  return python;
}

/** @param {unknown} cause @returns {never} */
function cutShort(cause) {
  throw new Failure("download_failed", cause);
}

/**
 * Pyodide fetches its own files, so hand it these. And if its WebAssembly fails, it only logs that
 * and waits for ever.
 * @param {Files} files
 * @param {() => Promise<any>} load
 */
function fromFiles(files, load) {
  globalThis.fetch = async (address) => {
    const content = files.get(String(address).slice(FOLDER.href.length));
    return new Response(content, { headers: { "Content-Type": "application/wasm" } });
  };
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instance = instantiate(source, imports);
      instance.catch(reject);
      return instance;
    };
    load().then(resolve, reject);
  });
}

/** Frees many megabytes now, where the browser can. @param {any} buffer */
const discard = (buffer) => buffer?.transfer?.(0);

/** @param {URL} key */
async function readSnapshot(key) {
  return (await caches.match(key, { cacheName: SNAPSHOTS }))?.arrayBuffer();
}

/** @param {URL} key @param {Uint8Array<ArrayBuffer>} memory */
async function keepSnapshot(key, memory) {
  await caches.delete(SNAPSHOTS);
  await (await caches.open(SNAPSHOTS)).put(key, new Response(memory));
  discard(memory.buffer);
}
