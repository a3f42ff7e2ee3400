// What the page remembers: one JSON object in local storage, which docs/web.md describes.
//
//   const sheet = useStored("sheet");                      // Follows every tab's changes.
//   change("sheet", (sheet) => ({ ...sheet, paper: "a4" }));
//
// Tabs merge because a change is a function, and is given what is stored at that moment, never
// what its own tab last saw. So change only the part that the person changed, and keep no copy in a
// component. A value may be missing or damaged: the view that owns a key checks its shape.
// Keys that nobody here knows are kept. What cannot be written lasts as long as the tab.
// Each language has its own value for every key but `place`.
// Anything of more than some kilobytes belongs in files.js.

import { inLanguage } from "./address.js";
import { useLayoutEffect, useState } from "./html.js";
import { STORAGE } from "./transport.js";

/** Published sites once shared this storage. Each starts from a copy of it, and leaves it for the others. */
export const SHARED_STORAGE = "wordchains";

const VERSION = 1;
const IRREPLACEABLE = ["won", "sheet", "lists", "phonics"];

const followers = new Set();
let persisting = null;
let unsaved = {};
let last = { text: null, data: {} };

export const isObject = (value) => value !== null && typeof value === "object" && !Array.isArray(value);

/** The same object each time, for as long as its value stays the same. */
export function stored(key) {
  const name = nameOf(key);
  return name in unsaved ? unsaved[name] : read().data[name];
}

const nameOf = (key) => (key === "place" ? key : inLanguage(key));

/** Store what `revise` makes of the key's value. Says whether it will outlast the tab. */
export function change(key, revise) {
  unsaved[nameOf(key)] = revise(stored(key));
  const { data, isLater } = read();
  const merged = { ...data, ...unsaved, version: VERSION };
  const text = JSON.stringify(merged);
  const isSaved = !isLater && write(STORAGE, text);
  if (isSaved) [last, unsaved] = [{ text, data: merged }, {}];
  if (isSaved && IRREPLACEABLE.includes(key)) askToPersist();
  tellFollowers();
  return isSaved;
}

/**
 * Unasked, a browser may clear the store: Safari does after seven days without a visit. It may still
 * say no. Firefox puts the question to the person, so it waits until they have something to lose.
 */
function askToPersist() {
  if (navigator.userActivation?.hasBeenActive === false) return;
  persisting ??= navigator.storage?.persist?.().catch(() => false);
}

export function useStored(key) {
  const [, redraw] = useState();
  useLayoutEffect(() => {
    const follow = () => redraw({});
    followers.add(follow);
    return () => followers.delete(follow);
  }, []);
  return stored(key);
}

function read() {
  try {
    const text = localStorage.getItem(STORAGE) ?? localStorage.getItem(SHARED_STORAGE);
    if (text !== last.text) last = { text, ...parsed(text) };
  } catch {
    // Storage is forbidden here.
  }
  return last;
}

function parsed(text) {
  try {
    const data = JSON.parse(text);
    if (data.version > VERSION) return { data: {}, isLater: true }; // Not ours to replace.
    if (data.version === VERSION) return { data: keepingUnchanged(data) };
  } catch {
    // It is set aside below.
  }
  if (text) write(`${STORAGE}.damaged`, text);
  return { data: {} };
}

function keepingUnchanged(data) {
  const isSame = (key) => JSON.stringify(data[key]) === JSON.stringify(last.data[key]);
  return Object.fromEntries(Object.keys(data).map((key) => [key, (isSame(key) ? last.data : data)[key]]));
}

function write(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

function tellFollowers() {
  for (const follow of followers) follow();
}

addEventListener("storage", tellFollowers);
addEventListener("pageshow", tellFollowers); // A page that Back revives has missed its events.
