// Downloads Python's files, which the site's build packs into gzipped bundles in ../python.

/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files by path */

export const FOLDER = new URL("../python/", import.meta.url);

/** @returns {Promise<{version: string, size: number}>} of all the bundles together */
export const listBundles = async () => (await get("bundles.json")).json();

/**
 * It fails if the download is cut short, since gzip has a checksum.
 * @param {string} name
 * @param {(bytes: number) => void} onReceived
 * @returns {Promise<Files>}
 */
export async function readBundle(name, onReceived) {
  const counter = new TransformStream({
    transform(chunk, onward) {
      onReceived(chunk.length);
      onward.enqueue(chunk);
    },
  });
  const { body } = await get(`${name}.bin`);
  const unzipped = body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(unzipped).arrayBuffer());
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
