/* global PUBLICATION -- site/publication.py declares it on a line above this one. */
// Keeps one publication for use offline. offline.js is the page's end.
//
// On a first visit it keeps the page at once, and the rest when the page says that Python is idle.
// It takes over from an earlier publication only once it has all that that one had.

const SITE = self.registration.scope;
const OURS = `wordchains ${SITE} `; // Another site on this origin has another path.
const CACHE = OURS + PUBLICATION.id;
const PATIENCE_MS = 3_000;

const addressOf = (path) => new URL(path, SITE).href;
const STATIC = new Set(PUBLICATION.static.map(addressOf));
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(OURS));
const UNPACKED_WASM = addressOf(`${PUBLICATION.runtime["pyodide.asm.wasm"].address}.wasm`); // See pyodide.js.
const stockFor = (language) => [...Object.values(PUBLICATION.runtime), ...PUBLICATION.offline[language].map((path) => PUBLICATION.files[path])];
const withoutHash = (address) => address.replace(/\.\w+\.bin$/, "");

let stocking = Promise.resolve();

self.addEventListener("install", (event) => event.waitUntil(keepPublication().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(forgetOthers().then(() => self.clients.claim())));
self.addEventListener("message", (event) => event.waitUntil((stocking = stocking.then(() => stockUp(event.data)))));
self.addEventListener("fetch", (event) => {
  const { mode, url } = event.request;
  const isPage = mode === "navigate" && [SITE, addressOf("index.html")].includes(url.replace(/[?#].*/s, ""));
  if (isPage) event.respondWith(page(url));
  else if (STATIC.has(url) || url === UNPACKED_WASM) event.respondWith(caches.match(url, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
});

async function keepPublication() {
  const page = PUBLICATION.static.map((address) => ({ address }));
  await Promise.all([...page, ...(await filesInUse())].map(keep));
}

/** This publication's version of each packed file that an earlier one kept, and what else they need. */
async function filesInUse() {
  const others = (await ourCaches()).filter((name) => name !== CACHE);
  const kept = await Promise.all(others.map(async (name) => (await caches.open(name)).keys()));
  const used = new Set(kept.flat().map((request) => withoutHash(request.url)));
  const isUsed = (file) => used.has(withoutHash(addressOf(file.address)));
  const files = Object.values({ ...PUBLICATION.runtime, ...PUBLICATION.files }).filter(isUsed);
  const languages = Object.keys(PUBLICATION.offline).filter((code) => isUsed(PUBLICATION.files[`${code}/dailies`]));
  return [...new Set([...files, ...languages.flatMap(stockFor)])];
}

/** One file at a time, so that a question which needs another is not held up. */
async function stockUp(language) {
  for (const file of stockFor(language)) {
    await keep(file).catch(() => {
      // The host has gone, or there is no room. The page will ask again.
    });
  }
}

async function keep({ address, size }) {
  const cache = await caches.open(CACHE);
  if (await cache.match(address)) return;
  // The page has just fetched most of its own files, so any copy of one will do.
  const response = (await caches.match(address)) ?? (await fetch(address, { cache: size ? "default" : "force-cache" }));
  // A network's sign-in page comes with status 200, and on some hosts so does a file that is gone.
  const isPage = response.headers.get("content-type")?.startsWith("text/html");
  const isWhole = size ? (await response.clone().blob()).size === size : !isPage;
  if (!response.ok || !isWhole) throw new Error(`${address} did not come.`);
  await cache.put(address, response);
}

async function forgetOthers() {
  const others = (await ourCaches()).filter((name) => name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** The host's page if it answers, so that a reload brings a new publication. Else our own. */
async function page(address) {
  try {
    const response = await fetch(address, { cache: "no-cache", redirect: "manual", signal: AbortSignal.timeout(PATIENCE_MS) });
    await response.clone().blob();
    // Some hosts forbid a folder's address, though they serve the index.html in it.
    if (response.status < 500 && response.status !== 403) return response;
  } catch {
    // Offline, or as good as.
  }
  return new Response(PUBLICATION.page, { headers: { "content-type": "text/html; charset=utf-8" } });
}
