// Python's files, which the site's build packs into gzipped bundles in ../python.

import { forgetKept, keep, readKept } from "./kept.js";

/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files by path */
/** @typedef {{version: string, size: number}} Listing of all the bundles together */

export const FOLDER = new URL("../python/", import.meta.url);
const NAMES = ["pyodide", "numpy", "pukka"];

/** @returns {Promise<Listing>} */
export const listBundles = async () => (await get("bundles.json")).json();

/**
 * The files of Pyodide, NumPy and Pukka.
 * @param {Listing} listing
 * @param {(share: number) => void} onProgress of the download, if one is needed
 */
export async function readBundles({ version, size }, onProgress) {
  const kept = await Promise.all(NAMES.map((name) => readKept(name, version)));
  if (kept.every((bundle) => bundle !== undefined)) return kept.map(filesIn);
  let received = 0;
  /** @param {number} bytes */
  const onReceived = (bytes) => {
    received += bytes;
    onProgress(received / size);
  };
  const bundles = await Promise.all(NAMES.map((name) => download(name, onReceived)));
  if (received !== size) throw new Error("The bundles are of two versions.");
  await forgetKept();
  for (const [index, name] of NAMES.entries()) keep(name, version, bundles[index]);
  return bundles.map(filesIn);
}

/**
 * It fails if the download is cut short, since gzip has a checksum.
 * @param {string} name
 * @param {(bytes: number) => void} onReceived
 */
async function download(name, onReceived) {
  const counter = new TransformStream({
    transform(chunk, onward) {
      onReceived(chunk.length);
      onward.enqueue(chunk);
    },
  });
  const { body } = await get(`${name}.bin`);
  const unzipped = body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipped).arrayBuffer();
}

/** @param {ArrayBuffer} bundle */
function filesIn(bundle) {
  const bytes = new Uint8Array(bundle);
  let end = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  /** @type {Files} */
  const files = new Map();
  for (const [path, size] of sizes) {
    files.set(path, bytes.subarray(end, end + size));
    end += size;
  }
  return files;
}

/** @param {string} name */
const get = (name) => fetch(new URL(name, FOLDER), { cache: "no-cache" });
