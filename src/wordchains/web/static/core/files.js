// Things too large for store.js, such as a word list, kept in IndexedDB under a name. Put the name
// in the store once the file is kept, so that other tabs follow. If the browser refuses a file, it
// lasts as long as the tab.

const unsaved = new Map();

const outcome = (request, success = "onsuccess") =>
  new Promise((resolve, reject) => {
    request[success] = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });

async function withFiles(mode, work) {
  const opening = indexedDB.open("wordchains", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const database = await outcome(opening);
  const transaction = database.transaction("files", mode);
  const request = work(transaction.objectStore("files"));
  await outcome(transaction, "oncomplete").finally(() => database.close());
  return request.result;
}

/** Resolves to whether it will outlast the tab. */
export async function keepFile(name, contents) {
  unsaved.set(name, contents);
  return withFiles("readwrite", (files) => files.put(contents, name)).then(() => unsaved.delete(name), () => false);
}

/** Resolves to undefined if there is none. */
export async function keptFile(name) {
  return unsaved.get(name) ?? withFiles("readonly", (files) => files.get(name)).catch(() => undefined);
}

export async function forgetFile(name) {
  unsaved.delete(name);
  await withFiles("readwrite", (files) => files.delete(name)).catch(() => undefined);
}
