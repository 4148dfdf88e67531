// Starts Python in a worker, with Pukka installed.

import type { PyodideAPI } from "pyodide";
import { type Files, FOLDER, listBundles, readBundles } from "./bundles.ts";
import { discard } from "./discard.ts";
import { Failure } from "./failure.ts";
import { forgetKept, keep, readKept } from "./kept.ts";
import { isOldWebKit, refuseCollectedModules } from "./old-webkit.ts";

const SNAPSHOT = isOldWebKit ? "plain snapshot" : "snapshot";

/** It tells what share of the download has come. */
export const startPython = (onProgress: (share: number) => void) =>
  start(onProgress).catch(async (error) => {
    await forgetKept(); // if that was the cause, the next try does without it
    throw error;
  });

async function start(onProgress: (share: number) => void) {
  if (!globalThis.WebAssembly) throw new Failure("no_webassembly");
  if (isOldWebKit) refuseCollectedModules();
  const listing = await listBundles().catch(cutShort);
  const [[own, numpy, pukka], { loadPyodide }, engine, snapshot] = await Promise.all([
    readBundles(listing, onProgress),
    import(`${FOLDER}pyodide.js`),
    import(`${FOLDER}pyodide.asm.js`),
    readKept(SNAPSHOT, listing.version),
  ]).catch(cutShort);
  onProgress(1);

  const python = await fromFiles(own, () =>
    loadPyodide({
      indexURL: FOLDER,
      createPyodideModule: engine.default,
      _loadSnapshot: snapshot,
      _makeSnapshot: !snapshot,
    }));
  for (const used of [snapshot, own.get("pyodide.asm.wasm")?.buffer]) if (used) discard(used);
  for (const [path, content] of [...numpy, ...pukka]) {
    python.FS.mkdirTree(`${python.FS.cwd()}/${path.replace(/[^/]*$/, "")}`);
    python.FS.writeFile(path, content, { canOwn: true });
  }
  if (!snapshot) {
    python.runPython("import pukka.device.runtime");
    const memory = python.makeMemorySnapshot() as Uint8Array<ArrayBuffer>;
    keep(SNAPSHOT, listing.version, memory);
    discard(memory.buffer);
  }
  python.runPython("import random; random.seed()"); // or every visit would draw the same numbers
  return python;
}

function cutShort(cause: unknown): never {
  throw new Failure("download_failed", cause);
}

/**
 * Pyodide fetches its own files, so hand it these. And if its WebAssembly fails, it only logs
 * that and waits for ever.
 */
function fromFiles(files: Files, load: () => Promise<PyodideAPI>) {
  globalThis.fetch = (address) => {
    const content = files.get(String(address).slice(FOLDER.length));
    const headers = { "Content-Type": "application/wasm" };
    return Promise.resolve(new Response(content, { headers }));
  };
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise<PyodideAPI>((resolve, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instance = instantiate(source, imports);
      instance.catch(reject);
      return instance;
    };
    load().then(resolve, reject);
  });
}
