// Word lists that a person pasted or chose. This browser keeps one for each `use`, such as "solve".
//
//   const list = usePasted("solve");        // What ui/list said of it, with `title` and `edits`.
//   ask("ui/solve", { words: list.name });  // The name serves in any route.
//
// The app keeps only a few lists. When it has forgotten one, `ask` sends it again by itself.

import { forgetFile, keepFile, keptFile } from "./files.js";
import { Refusal } from "./refusal.js";
import { change, isObject, stored, useStored } from "./store.js";

const KEY = "lists";
const MAX_FORMER = 50; // A list keeps the names that it had, which the browser's history still holds.

const isWhole = (list) => typeof list?.name === "string" && Number.isInteger(list.size) && Array.isArray(list.notes);
const listsIn = (value) => (isObject(value) ? value : {});

export function usePasted(use) {
  const list = listsIn(useStored(KEY))[use];
  return isWhole(list) ? list : undefined;
}

/**
 * Have the app read typed text or a File, and keep it in place of the last one for this use.
 * `edits` is as in web/own_list.py.
 */
export async function keepPasted(ask, use, given, settings, edits = {}) {
  const enough = given.slice(0, settings.max_file + 1); // For the app to refuse it.
  const source = typeof given === "string" ? { text: enough } : { file: await base64(enough) };
  return keep(ask, use, { ...source, edits }, given.name ?? "");
}

/** Read the list that is kept for this use again, with other edits. */
export async function editPasted(ask, use, edits) {
  const { name, title } = listsIn(stored(KEY))[use];
  const source = await sourceOf(name);
  if (!source) throw new Refusal({ code: "unreadable", message: "This browser no longer has that list. Choose it again." });
  return keep(ask, use, { ...source, edits }, title);
}

/** What a kept list was read from: its `text` or its `file`, and its `edits`. */
async function sourceOf(name) {
  const kept = await keptFile(name);
  return typeof kept === "string" ? { file: kept } : kept; // An earlier release kept only the file.
}

/** The text of a list that was typed or pasted. Nothing, if it was a file. */
export async function textOf({ name, title }) {
  const { text, file } = (await sourceOf(name)) ?? {};
  if (title || !file) return text;
  return new TextDecoder().decode(Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0)));
}

/** Remember whether the person has turned from this list to another, without removing it. */
export function setAside(use, isSetAside) {
  if (listsIn(stored(KEY))[use]) change(KEY, (lists) => ({ ...lists, [use]: { ...lists[use], isSetAside } }));
}

async function keep(ask, use, source, title) {
  const { name, former = [] } = listsIn(stored(KEY))[use] ?? {};
  const list = { ...(await ask("ui/list", source)), title, edits: source.edits };
  list.former = [...former, name].filter((old) => old && old !== list.name).slice(-MAX_FORMER);
  list.isUnsaved = !(await keepFile(list.name, source));
  replace(use, list);
  return list;
}

export const forgetPasted = (use) => replace(use, undefined);

/** Wraps `ask`, so that a list that the app has forgotten is sent again, once. */
export const resending = (ask, sent = []) => (route, options) =>
  ask(route, options).catch(async (refusal) => {
    const source = refusal.code === "forgotten_list" && !sent.includes(refusal.list) && (await sourceOf(refusal.list));
    if (!source) throw refusal;
    await ask("ui/list", source);
    return resending(ask, [...sent, refusal.list])(route, options);
  });

function replace(use, list) {
  const old = listsIn(stored(KEY))[use]?.name;
  change(KEY, (lists) => ({ ...listsIn(lists), [use]: list }));
  if (old && !Object.values(stored(KEY)).some((other) => other?.name === old)) forgetFile(old);
}

function base64(blob) {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(new Refusal({ code: "unreadable", message: "That file could not be opened. Choose it again." }));
    reader.readAsDataURL(blob);
  });
}
