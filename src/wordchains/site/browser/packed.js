/* global FileReaderSync -- Only workers have it. */
// The files in packed/, for the worker: from the browser's cache, or else fetched and kept there.

import { ID, OFFLINE, addressOf, cache, keep, kept } from "./cache.js";
import publication from "./publication.js";

const PATIENCE_MS = 30_000;
const REPLACED = { code: "replaced", message: "This page has been published anew. Reload it to go on. Your progress is kept." };

const held = new Map(); // Data by its address, as Blobs, since Python cannot wait for the cache.

/** `facts` is the reason, as the page is to give it. `status` is the host's, if it answered. */
export class Unreachable extends Error {
  constructor(status) {
    super("A file did not come.");
    this.facts = status === 404 || (status && isReplaced()) ? REPLACED : OFFLINE;
  }
}

/** For a file that is gone, some hosts send 403 or their front page. So ask which publication they have. */
function isReplaced() {
  const page = fetchedNow(`index.html?${Date.now()}`, "text")?.response ?? "";
  const [, current = ID] = page.match(/static-([0-9a-f]+)\/start\.js/) ?? [];
  return current !== ID;
}

/** Resolves to a Blob for each name, still packed. */
export async function fetchRuntime(tell) {
  const files = Object.entries(publication.runtime);
  const total = files.reduce((sum, [, file]) => sum + file.size, 0);
  let done = 0;
  const hear = (size) => {
    const [before, now] = [done, (done += size)].map((bytes) => Math.floor((20 * bytes) / total) * 5);
    if (now > before) tell(`Getting ready: ${now}% of ${(total / 1e6).toFixed(1)} MB…`);
  };
  const fetched = async ([name, file]) => {
    const known = await keptAnywhere(file);
    if (known) done += file.size;
    return [name, known ? await known.blob() : new Blob([await download(file, hear)])];
  };
  return Object.fromEntries(await Promise.all(files.map(fetched)));
}

/** It may be in an earlier publication's cache: the same address has the same content. */
const keptAnywhere = async (file) => (await cache) && caches.match(addressOf(file.address)).catch(() => null);

/** It gives up when nothing has come for a while. `hear` is told the size of each piece. */
async function download(file, hear) {
  const request = new AbortController();
  const watch = () => setTimeout(() => request.abort(), PATIENCE_MS);
  const bytes = new Uint8Array(file.size);
  let [timer, size, response] = [watch(), 0, null];
  try {
    response = await fetch(addressOf(file.address), { signal: request.signal });
    const reader = response.body.getReader();
    for (let piece; response.ok && (piece = (await reader.read()).value); size += piece.length) {
      clearTimeout(timer);
      timer = watch();
      if (size + piece.length <= file.size) bytes.set(piece, size);
      hear(piece.length);
    }
  } catch {
    throw new Unreachable();
  } finally {
    clearTimeout(timer);
  }
  // A network's sign-in page comes with status 200 too.
  if (size !== file.size) throw new Unreachable(response.status);
  await keep(file.address, bytes);
  return bytes;
}

/** Take hold of the data that has come into the cache, by the service worker or another tab. */
export async function recallData() {
  const data = new Set(Object.values(publication.data).map((file) => addressOf(file.address)));
  const recall = async ({ url }) => {
    if (data.has(url) && !held.has(url)) held.set(url, await (await kept(url)).blob());
  };
  try {
    await Promise.all((await (await cache).keys()).map(recall));
  } catch {
    // With no cache, each file is fetched when it is wanted.
  }
}

/** A file of data, still packed, if the device has it. */
export function heldData(path) {
  const blob = held.get(addressOf(publication.data[path].address));
  try {
    return blob && new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));
  } catch {
    return undefined; // A later publication has cleared the cache.
  }
}

/** The same from the host, for Python that is in the middle of opening it. */
export function downloadNow(path) {
  const file = publication.data[path];
  const request = fetchedNow(file.address, "arraybuffer");
  if (request?.status !== 200 || request.response.byteLength !== file.size) throw new Unreachable(request?.status);
  const bytes = new Uint8Array(request.response);
  keep(file.address, bytes);
  return bytes;
}

/** The finished request, or null if the host did not answer. */
function fetchedNow(path, responseType) {
  const request = new XMLHttpRequest();
  request.open("GET", addressOf(path), false);
  Object.assign(request, { responseType, timeout: PATIENCE_MS });
  try {
    request.send();
    return request;
  } catch {
    return null;
  }
}
