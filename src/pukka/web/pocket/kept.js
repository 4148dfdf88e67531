// What one visit prepares for the next: the bundles unzipped, and Python's memory once it has
// imported Pukka. They only save time, and a browser may have no room or no cache, so nothing fails.

const CACHE = `pukka-kept ${import.meta.url}`;

/** @param {string} name @param {string} version */
const keyOf = (name, version) => new URL(`${name}?${version}`, import.meta.url);

/** @template T @param {() => Promise<T>} action */
const ifPossible = (action) => action().catch(() => undefined);

/** @param {string} name @param {string} version */
export const readKept = (name, version) =>
  ifPossible(async () =>
    (await caches.match(keyOf(name, version), { cacheName: CACHE }))?.arrayBuffer(),
  );

/** It copies the bytes at once. @param {string} name @param {string} version @param {BufferSource} bytes */
export const keep = (name, version, bytes) =>
  ifPossible(async () => {
    const copy = new Response(new Blob([bytes])); // WebKit's Response alone does not copy
    await (await caches.open(CACHE)).put(keyOf(name, version), copy);
  });

export const forgetKept = () => ifPossible(async () => caches.delete(CACHE));
