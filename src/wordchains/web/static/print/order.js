// The order: the options of `make` that the form sets, by their own names. Null leaves one out.
//
// It also has the `source` of the puzzles, which says which of those options are in sight and so
// are sent, and the teacher's `week_edits` to the words that were read from the text of their `week`.
import { usePasted } from "../core/pasted.js";
import { Refusal } from "../core/refusal.js";
import { isObject } from "../core/store.js";
import { currentDraft } from "./draft.js";

export const OWN_LIST = "own";
export const PUNCTUATED = { punctuated: true }; // A week may have can’t and o’clock.

const FOR_ALL = ["spelling", "avoid", "add_drop", "anagram"];
export const IN_SIGHT = {
  any: ["difficulty", "number", "theme", "length", "moves", "goal", "unique", "accept", ...FOR_ALL],
  week: ["difficulty", "moves", "unique", ...FOR_ALL],
  own: ["any_ends", ...FOR_ALL],
};

/** A level would keep some of a week's words off the ladders. */
export const usual = (settings, source) => ({
  ...Object.fromEntries(Object.values(IN_SIGHT).flat().map((name) => [name, null])),
  source: "any",
  words: settings.print.words,
  difficulty: source === "week" ? null : "easy",
  number: 6,
  spelling: settings.print.spelling,
  week: "",
  week_edits: {},
  pairs: "",
  ...settings.rules,
});

/** Release 1.2 stored three of the options, in drafts and in packs, under names of its own. */
function migrated({ own, unlisted, short_cuts: shortCuts, ...order }) {
  const renamed = { pairs: own, any_ends: unlisted, accept: shortCuts && [order.words] };
  return { ...Object.fromEntries(Object.entries(renamed).filter(([, value]) => value)), ...order };
}

/** The choices that a pack keeps: all but the words that were typed. */
export const choicesIn = (values) =>
  Object.fromEntries(Object.entries(values).filter(([name]) => !["week", "week_edits", "pairs"].includes(name)));

const lack = (message) => new Refusal({ code: "empty", message });

/** `now` and `ofSheet` read the store afresh. */
export function useOrder(settings) {
  const [weekFile, ownList] = [usePasted("week"), usePasted("print")];

  /** What is stored may be missing or damaged. */
  function whole(stored) {
    const order = usual(settings, stored.source);
    for (const [name, value] of Object.entries(migrated(stored))) {
      const mustBeText = ["source", "week", "pairs"].includes(name);
      const fits = mustBeText ? typeof value === "string" : isObject(value) === (name === "week_edits");
      if (Object.hasOwn(order, name) && fits) order[name] = value;
    }
    const [words] = [order.words].flat();
    const isOffered = words === OWN_LIST || settings.lists.includes(words);
    return { ...order, source: Object.hasOwn(IN_SIGHT, order.source) ? order.source : "any", words: isOffered ? words : settings.print.words };
  }
  const now = () => whole(currentDraft().order);

  /** How the sheet was made, and what has been chosen since, unless that was for another source. */
  function ofSheet() {
    const { pack, since } = currentDraft();
    const made = pack?.sheet?.order;
    if (!isObject(made)) return now();
    const isForSheet = (since.source ?? made.source) === made.source;
    return whole({ pairs: now().pairs, ...migrated(made), ...(isForSheet && migrated(since)) });
  }

  /** The request that an order stands for, but for a week's words. `pack` is the sheet so far, if it is to stay. */
  function request(order, pack) {
    if (order.words === OWN_LIST && !ownList) throw lack("Paste your list first, or choose its file.");
    const words = order.words === OWN_LIST ? ownList.name : order.words;
    const options = Object.fromEntries(IN_SIGHT[order.source].map((name) => [name, order[name] === "" ? null : order[name]]));
    if (order.source === "own") options.pairs = order.pairs.split("\n").filter((line) => line.trim());
    if (order.source === "week" && pack) options.week = pack.sheet?.week ?? pack.puzzles.map(({ start }) => start);
    return { ...options, words, accept: options.accept ? words : null, pack };
  }

  /** The same for a new sheet. A week's text is read as a list first, and the request names that. */
  async function newRequest(ask, order) {
    if (order.source === "own" && !order.pairs.trim()) throw lack("Type a first and a last word, such as: head tail");
    if (order.source !== "week") return request(order);
    if (!weekFile && !order.week.trim()) throw lack("Type or paste some words first.");
    const week = weekFile ?? (await ask("ui/list", { text: order.week, edits: { ...order.week_edits, ...PUNCTUATED } }));
    if (!week.size) throw lack("Type or paste some words first.");
    return { ...request(order), week: week.name };
  }

  return { values: now(), now, ofSheet, request, newRequest, weekFile, ownList };
}
