// Where this publication is, and the cache that keeps its files on the device.

export const SITE = new URL("../..", import.meta.url);
export const ID = import.meta.url.match(/static-(\w+)\/site\/[^/]*$/)[1];

export const OFFLINE = { code: "offline", message: "This needs something that is not on this device yet. Connect to the internet, and try again." };

const NAME = `wordchains ${SITE} ${ID}`; // As service-worker.js names it.

/** Resolves to null if the browser has no cache for us. Then nothing outlasts the tab. */
export const cache = (async () => caches.open(NAME))().catch(() => null);

export const addressOf = (path) => new URL(path, SITE).href;

/** There may be no room for it, which costs only a later wait. */
export const keep = async (path, body) => (await cache)?.put(addressOf(path), new Response(body)).catch(() => {});

export const kept = async (path) => (await cache)?.match(addressOf(path)).catch(() => undefined);

/** Unpacks a file that site/publication.py compressed. */
export const unpacking = (stream) => new Response(stream.pipeThrough(new DecompressionStream("deflate")));
