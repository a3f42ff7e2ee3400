// The files in packed/, for the worker: from the browser's cache, or else fetched and kept there.

import publication from "./publication.js";

const SITE = new URL("../..", import.meta.url);
const ID = import.meta.url.match(/static-(\w+)\/site\/[^/]*$/)[1];
const CACHE = `wordchains ${SITE} ${ID}`; // As service-worker.js names it.
const PATIENCE_MS = 30_000;

const OFFLINE = "This needs something that is not on this device yet. Connect to the internet, and try again.";
const REPLACED = "This page has been published anew. Reload it to go on. Your progress is kept.";

const held = new Map(); // Data by its path, since Python cannot wait for the cache.
const wanted = new Set();

export class Unreachable extends Error {
  constructor(status) {
    super("A file did not come.");
    this.facts = status === 404 ? { code: "replaced", message: REPLACED } : { code: "offline", message: OFFLINE };
  }
}

const addressOf = (file) => new URL(file.address, SITE).href;

// The browser may have no cache for us, or no room in it. Then nothing outlasts the tab.
const cache = (async () => caches.open(CACHE))().catch(() => null);
const keep = async (file, bytes) => (await cache)?.put(addressOf(file), new Response(bytes)).catch(() => {});

/** It may be in an earlier publication's cache: the same address has the same content. */
async function kept(file) {
  const response = (await cache) && (await caches.match(addressOf(file)).catch(() => null));
  return response ? new Uint8Array(await response.arrayBuffer()) : null;
}

/** Resolves to a Blob for each name, unpacked. */
export async function fetchRuntime(tell) {
  const files = Object.entries(publication.runtime);
  const total = files.reduce((sum, [, file]) => sum + file.size, 0);
  let done = 0;
  const hear = (size) => {
    const [before, now] = [done, (done += size)].map((bytes) => Math.floor((20 * bytes) / total) * 5);
    if (now > before) tell(`Getting ready: ${now}% of ${(total / 1e6).toFixed(1)} MB…`);
  };
  const unpacked = async ([name, file]) => {
    const known = await kept(file);
    if (known) done += file.size;
    const stream = new Blob([known ?? (await download(file, hear))]).stream();
    return [name, await new Response(stream.pipeThrough(new DecompressionStream("deflate"))).blob()];
  };
  return Object.fromEntries(await Promise.all(files.map(unpacked)));
}

/** It gives up when nothing has come for a while. `hear` is told the size of each piece. */
async function download(file, hear = () => {}) {
  const request = new AbortController();
  const watch = () => setTimeout(() => request.abort(), PATIENCE_MS);
  const bytes = new Uint8Array(file.size);
  let [timer, size, response] = [watch(), 0, null];
  try {
    response = await fetch(addressOf(file), { signal: request.signal });
    const reader = response.body.getReader();
    for (let piece; response.ok && (piece = (await reader.read()).value); size += piece.length) {
      clearTimeout(timer);
      timer = watch();
      bytes.set(piece, size);
      hear(piece.length);
    }
  } catch {
    throw new Unreachable();
  } finally {
    clearTimeout(timer);
  }
  // A network's sign-in page comes with status 200 too.
  if (size !== file.size) throw new Unreachable(response.status);
  await keep(file, bytes);
  return bytes;
}

export async function recallData() {
  const recall = async ([path, file]) => {
    const bytes = await kept(file);
    if (bytes) held.set(path, bytes);
  };
  await Promise.all(Object.entries(publication.data).map(recall));
}

/** A file of data, still packed, for Python that is in the middle of opening it. */
export function fetchNow(path, tell) {
  if (!held.has(path)) {
    tell("Fetching words…");
    held.set(path, downloadNow(publication.data[path]));
    tell("Working…");
  }
  for (const other of Object.keys(publication.data)) if (goesWith(path, other)) wanted.add(other);
  return held.get(path);
}

function downloadNow(file) {
  const request = new XMLHttpRequest();
  request.open("GET", addressOf(file), false);
  Object.assign(request, { responseType: "arraybuffer", timeout: PATIENCE_MS });
  try {
    request.send();
  } catch {
    throw new Unreachable();
  }
  if (request.status !== 200 || request.response.byteLength !== file.size) throw new Unreachable(request.status);
  const bytes = new Uint8Array(request.response);
  keep(file, bytes);
  return bytes;
}

/**
 * What else a length needs, if all three views are to work offline with it: its other files, those
 * that are for every length, and the lengths on each side, where a mistyped word is looked for.
 */
function goesWith(path, other) {
  const [ours, theirs] = [path, other].map((each) => each.match(/^(.*)\/(\d+)\.[^/]*$/));
  if (!ours || !theirs) return Boolean(ours);
  return Math.abs(ours[2] - theirs[2]) <= (ours[1] === theirs[1] ? 1 : 0);
}

/** Call this after an answer, so that it delays none. */
export function fetchAhead() {
  for (const path of wanted) {
    wanted.delete(path);
    if (held.has(path)) continue;
    download(publication.data[path]).then((bytes) => held.set(path, bytes), () => wanted.add(path));
  }
}
