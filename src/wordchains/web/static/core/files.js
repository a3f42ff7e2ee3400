// Things too large for store.js, such as a word list, kept in IndexedDB under a name. Put the name
// in the store once the file is kept, so that other tabs follow. If the browser refuses a file, it
// lasts as long as the tab.

import { inLanguage } from "./address.js";
import { SHARED_STORAGE } from "./store.js";
import { STORAGE } from "./transport.js";

const unsaved = new Map();

const outcome = (request, success = "onsuccess") =>
  new Promise((resolve, reject) => {
    request[success] = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });

async function withFiles(mode, work, storage = STORAGE) {
  const opening = indexedDB.open(storage, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const database = await outcome(opening);
  const transaction = database.transaction("files", mode);
  const request = work(transaction.objectStore("files"));
  await outcome(transaction, "oncomplete").finally(() => database.close());
  return request.result;
}

/** Resolves to whether it will outlast the tab. */
export async function keepFile(name, contents) {
  const key = inLanguage(name);
  unsaved.set(key, contents);
  return withFiles("readwrite", (files) => files.put(contents, key)).then(() => unsaved.delete(key), () => false);
}

/** Resolves to undefined if there is none. */
export async function keptFile(name) {
  const key = inLanguage(name);
  const keptIn = (storage) => withFiles("readonly", (files) => files.get(key), storage).catch(() => undefined);
  return unsaved.get(key) ?? (await keptIn(STORAGE)) ?? keptIn(SHARED_STORAGE);
}

export async function forgetFile(name) {
  const key = inLanguage(name);
  unsaved.delete(key);
  await withFiles("readwrite", (files) => files.delete(key)).catch(() => undefined);
}
