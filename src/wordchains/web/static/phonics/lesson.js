// The lesson: what the class has been taught, today's choices, the chains and their sheet's style.
// It lives in the store, so the browser remembers it from one day to the next.

import { Refusal } from "../core/refusal.js";
import { change, isObject, stored, useStored } from "../core/store.js";
import { currentDraft, withDefaults } from "../print/draft.js";

const KEY = "phonics";
// An empty text leaves a choice open. `taught` has the ticked spellings' names, with spaces between.
const CHOICES = { taught: "", focus: "", change: "", sounds: "", moves: "", number: "4" };
const OPTIONS = [...Object.keys(CHOICES), "spelling"]; // The usual spelling comes from the settings.
const STYLE = { title: "", paper: "a4", large: true, name: true };
// `ownTicks` are those that a stage last replaced, and `ownChains` what the teacher typed to check.
const TYPED = { ownTicks: "", ownChains: "", madeWith: "" };
const OLD_NAMES = { ow: "ow:snow", oo: "oo:moon" };

/** Release 1.2 stored two spellings with no key word. What is stored since then says so. */
function migrated(kept) {
  if (!isObject(kept) || kept.keyWords) return kept;
  const renamed = (text) => text.replace(/[\w:]+/g, (name) => OLD_NAMES[name] ?? name);
  const names = ["taught", "focus", "madeWith"].filter((name) => typeof kept[name] === "string");
  return { ...kept, ...Object.fromEntries(names.map((name) => [name, renamed(kept[name])])) };
}

/** Until the teacher chooses, the class knows all single letters, and the paper is the worksheets'. */
function whole(kept, stages, settings) {
  const first = { taught: upTo("letters", stages).join(" "), spelling: settings.print.spelling, paper: currentDraft().paper };
  const lesson = withDefaults(migrated(kept), { ...CHOICES, ...STYLE, ...TYPED, ...first });
  const chains = Array.isArray(kept?.chains) ? kept.chains.filter((chain) => typeof chain === "string") : [];
  return { ...lesson, taught: lesson.taught.split(" ").filter(Boolean), chains };
}

/** Whether Print shows Phonics, and not a worksheet of puzzles. */
export const useIsOpen = () => useStored(KEY)?.open === true;
export const useLesson = (stages, settings) => whole(useStored(KEY), stages, settings);
export const currentLesson = (stages, settings) => whole(stored(KEY), stages, settings);
export const setLesson = (changes) => change(KEY, (kept) => ({ ...migrated(kept), ...changes, keyWords: true }));
export const setTaught = (names) => setLesson({ taught: names.join(" ") });

/** The names of the spellings of a stage, and of those before it. */
export function upTo(stage, stages) {
  const reached = stages.slice(0, stages.findIndex(({ name }) => name === stage) + 1);
  return reached.flatMap(({ spellings }) => spellings.map(({ name }) => name));
}

/** The options of phonics/lesson.py that the lesson stands for. */
export function requestOf(lesson, options = OPTIONS) {
  if (!lesson.taught.length) throw new Refusal({ code: "empty", message: "Tick the spellings that your class has been taught." });
  const given = options.filter((name) => lesson[name] !== "");
  return Object.fromEntries(given.map((name) => [name, lesson[name]]));
}

/** All that decides which chains are made, as one text to keep beside them. Up to 8 moves counts as 8. */
export const choicesOf = (lesson) => OPTIONS.map((name) => lesson[name] || (name === "moves" ? "8" : "")).join(";");

export const sheetOf = (lesson) =>
  ({ ...withDefaults(lesson, STYLE), title: lesson.title || null, chains: lesson.chains, spelling: lesson.spelling });
