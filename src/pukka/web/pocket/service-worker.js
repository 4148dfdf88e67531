// Keeps one whole version of the site, so that it opens with no network. The build puts this at
// the site's root, after two constants: VERSION, and FILES, which gives each file's hash.

/* global VERSION, FILES */
// @ts-nocheck: a service worker's globals cannot be checked beside a page's.

const ROOT = registration.scope;
const CACHE = `pukka ${ROOT} ${VERSION}`;

/** Under its hash, so that an update downloads only what has changed. */
const keyOf = (path) => `${ROOT}${path}?${encodeURIComponent(FILES[path])}`;

// One file that is missing, cut short or of another version fails the install, and whatever version
// was in use stays in use.
addEventListener("install", (event) => event.waitUntil(install()));

async function install() {
  const cache = await caches.open(CACHE);
  const keep = async ([path, integrity]) => {
    const response =
      (await caches.match(keyOf(path))) ??
      (await fetch(ROOT + path, { integrity, cache: "no-cache" }));
    // A fresh copy, since a page may not be opened from an answer that was redirected.
    await cache.put(keyOf(path), new Response(await response.blob(), typeOf(response)));
  };
  await Promise.all(Object.entries(FILES).map(keep));
  if (!(await caches.has(CACHE))) throw new Error("An earlier update has cleared this one away.");
}

const typeOf = ({ headers }) => ({ headers: { "Content-Type": headers.get("Content-Type") } });

addEventListener("activate", (event) => event.waitUntil(activate()));

async function activate() {
  const old = (name) => name.startsWith(`pukka ${ROOT} `) && name !== CACHE;
  await Promise.all((await caches.keys()).filter(old).map((name) => caches.delete(name)));
  await clients.claim();
}

addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const path = address.slice(ROOT.length).replace(/^index\.html$/, "");
  if (!address.startsWith(ROOT) || !Object.hasOwn(FILES, path)) return;
  const kept = caches.match(keyOf(path), { cacheName: CACHE });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});

// An update waits until every tab is closed, or the one in use asks for it.
addEventListener("message", () => skipWaiting());
