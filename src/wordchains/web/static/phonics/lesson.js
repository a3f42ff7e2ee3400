// The lesson: what the class has been taught, today's choices, the chains and their sheet's style.
// It lives in the store, so the browser remembers it from one day to the next.

import { Refusal } from "../core/refusal.js";
import { change, stored, useStored } from "../core/store.js";
import { withDefaults } from "../print/draft.js";

const KEY = "phonics";
// An empty text leaves a choice open. `taught` has the ticked spellings' names, with spaces between.
const CHOICES = { taught: "", focus: "", change: "", sounds: "", moves: "8", number: "4" };
const OPTIONS = [...Object.keys(CHOICES), "spelling"]; // The usual spelling comes from the settings.
const STYLE = { title: "", paper: "a4", large: true, name: true };

/** Until the teacher ticks or unticks anything, the class knows all single letters. */
function whole(kept, stages, settings) {
  const usual = { ...CHOICES, ...STYLE, taught: upTo("letters", stages).join(" "), spelling: settings.print.spelling };
  const lesson = withDefaults(kept, usual);
  const chains = Array.isArray(kept?.chains) ? kept.chains.filter((chain) => typeof chain === "string") : [];
  return { ...lesson, taught: lesson.taught.split(" ").filter(Boolean), chains, madeWith: kept?.madeWith };
}

/** Whether Print shows Phonics, and not a worksheet of puzzles. */
export const useIsOpen = () => useStored(KEY)?.open === true;
export const useLesson = (stages, settings) => whole(useStored(KEY), stages, settings);
export const currentLesson = (stages, settings) => whole(stored(KEY), stages, settings);
export const setLesson = (changes) => change(KEY, (kept) => ({ ...kept, ...changes }));

/** Today's spelling is dropped if it is no longer ticked. */
export function setTaught(names) {
  change(KEY, (kept) => ({ ...kept, taught: names.join(" "), focus: names.includes(kept?.focus) ? kept.focus : "" }));
}

/** The names of the spellings of a stage, and of those before it. */
export function upTo(stage, stages) {
  const reached = stages.slice(0, stages.findIndex(({ name }) => name === stage) + 1);
  return reached.flatMap(({ spellings }) => spellings.map(({ name }) => name));
}

/** The options of phonics/lesson.py that the lesson stands for. */
export function requestOf(lesson) {
  if (!lesson.taught.length) throw new Refusal({ code: "empty", message: "Tick the spellings that your class has been taught." });
  const given = OPTIONS.filter((name) => lesson[name] !== "");
  return Object.fromEntries(given.map((name) => [name, lesson[name]]));
}

/** All that decides which chains are made, as one text to keep beside them. */
export const choicesOf = (lesson) => OPTIONS.map((name) => lesson[name]).join(";");

export const sheetOf = (lesson) =>
  ({ ...withDefaults(lesson, STYLE), title: lesson.title || null, chains: lesson.chains, spelling: lesson.spelling });
