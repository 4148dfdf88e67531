// Keeps one whole version of the site, so that it opens with no network. The site's build puts
// this at its root, after the constants that are declared here.

import { discard } from "../connection/worker/discard.ts";
import { watchedFetch } from "../connection/worker/watched-fetch.ts";

declare const self: ServiceWorkerGlobalScope;
declare const VERSION: string;
/** Of all the files, in bytes. */
declare const SIZE: number;
/** Each file's hash, unless hosts differ in it. */
declare const FILES: Record<string, string>;

const SITE = self.registration.scope;
const CACHE = `pukka ${SITE} ${VERSION}`;

/** Under its hash, so that an update downloads only what has changed. */
const keyOf = (path: string) => `${SITE}${path}?${FILES[path] || VERSION}`;

// One file that is missing, cut short or of another version fails the install, and whatever version
// was in use stays in use.
self.addEventListener("install", (event) => event.waitUntil(fetchMissing()));

async function fetchMissing() {
  const [cache, progress] = [await caches.open(CACHE), new BroadcastChannel("pukka download")];
  let received = 0;
  const onReceived = (bytes: number) => progress.postMessage((received += bytes) / SIZE);
  await Promise.all(
    Object.entries(FILES).map(async ([path, hash]) => {
      if (await cache.match(keyOf(path))) return;
      const response = (await caches.match(keyOf(path))) ??
        (await watchedFetch(SITE + path, onReceived));
      const content = await response.arrayBuffer();
      if (hash && hash !== await hashOf(content)) throw new Error(`${path} is of another version.`);
      await cache.put(keyOf(path), new Response(content, { headers: response.headers }));
      discard(content);
    }),
  );
  if (!(await caches.has(CACHE))) throw new Error("An earlier update has cleared this one away.");
}

async function hashOf(content: ArrayBuffer) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

self.addEventListener("activate", (event) => event.waitUntil(activate()));

async function activate() {
  const old = (name: string) => name.startsWith(`pukka ${SITE} `) && name !== CACHE;
  await Promise.all((await caches.keys()).filter(old).map((name) => caches.delete(name)));
  await self.clients.claim();
}

self.addEventListener("fetch", (event) => {
  const { url, cache } = event.request;
  const path = url.split(/[?#]/)[0].slice(SITE.length) || "index.html";
  if (!url.startsWith(SITE) || !Object.hasOwn(FILES, path) || cache === "no-store") return;
  const kept = caches.match(keyOf(path), { cacheName: CACHE });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});

self.addEventListener("message", (event) => {
  // An update waits until every tab is closed, or the one in use asks for it.
  if (event.data === "take over") return self.skipWaiting();
  // Another app on this host name may have cleared the caches.
  event.waitUntil(fetchMissing().then(() => event.source?.postMessage("whole"), () => {}));
});
