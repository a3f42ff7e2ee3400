/* global PUBLICATION -- site/publication.py declares it on a line above this one. */
// Keeps one whole publication for use offline. It takes over only once it has all of it.

const SITE = self.registration.scope;
const OURS = `wordchains ${SITE} `; // Another site on this origin has another path.
const CACHE = OURS + PUBLICATION.id;
const PATIENCE_MS = 3_000;

const addressOf = (path) => new URL(path, SITE).href;
const STATIC = new Set(PUBLICATION.static.map(addressOf));
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(OURS));
const withoutHash = (address) => address.replace(/\.\w+\.bin$/, "");

self.addEventListener("install", (event) => event.waitUntil(keepPublication().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(forgetOthers().then(() => self.clients.claim())));
self.addEventListener("fetch", (event) => {
  const { mode, url } = event.request;
  const isPage = mode === "navigate" && [SITE, addressOf("index.html")].includes(url.replace(/[?#].*/s, ""));
  if (isPage) event.respondWith(page());
  else if (STATIC.has(url)) event.respondWith(caches.match(url).then((kept) => kept ?? fetch(event.request)));
});

async function keepPublication() {
  const cache = await caches.open(CACHE);
  const keep = async ({ address, size }) => {
    if (await cache.match(address)) return;
    const response = (await caches.match(address)) ?? (await fetch(address, { cache: "force-cache" }));
    const isWhole = response.ok && (!size || (await response.clone().blob()).size === size);
    if (!isWhole) throw new Error(`${address} did not come.`);
    await cache.put(address, response);
  };
  const page = PUBLICATION.static.map((address) => ({ address }));
  await Promise.all([...page, ...Object.values(PUBLICATION.runtime), ...(await dataInUse())].map(keep));
}

/** This publication's version of each file of data that an earlier one kept. */
async function dataInUse() {
  const kept = await Promise.all((await ourCaches()).map(async (name) => (await caches.open(name)).keys()));
  const used = new Set(kept.flat().map((request) => withoutHash(request.url)));
  return Object.values(PUBLICATION.data).filter((file) => used.has(withoutHash(addressOf(file.address))));
}

async function forgetOthers() {
  const others = (await ourCaches()).filter((name) => name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** The host's page if it answers, so that a reload brings a new publication. Else our own. */
async function page() {
  try {
    const response = await fetch(SITE, { cache: "no-cache", redirect: "manual", signal: AbortSignal.timeout(PATIENCE_MS) });
    await response.clone().blob();
    if (response.status < 500) return response;
  } catch {
    // Offline, or as good as.
  }
  return new Response(PUBLICATION.page, { headers: { "content-type": "text/html; charset=utf-8" } });
}
