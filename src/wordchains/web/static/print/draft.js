// The draft: what was ordered, the puzzles and the sheet's style. It lives in the store, and each
// change touches only its own part, so that tabs merge.
//
// Every change of the puzzles is a step that can be undone, even after a reload.

import { change, isObject, stored, useStored } from "../core/store.js";
import { nameOf, withClue, withoutSpelling, withPuzzleReplaced, withSpellingClue } from "./pack.js";

const KEY = "sheet";
const MOST_HISTORY = 250_000; // Characters: about a hundred steps of a usual sheet.
const STYLE = { title: "", instructions: "", paper: "a4", clues: true, word_bank: false, lower_case: false, large: false, steps: false, name: true };

const isListOf = (value, isItem) => Array.isArray(value) && value.every(isItem);
const isTexts = (value) => isListOf(value, (item) => typeof item === "string");
const isPack = (pack) =>
  isListOf(pack?.puzzles, (puzzle) => isTexts(puzzle?.chain) && isTexts(puzzle.clues)) &&
  isListOf(pack.spellings ?? [], (entry) => isTexts([entry?.word, entry?.clue])) &&
  isTexts(pack.sheet?.week ?? []);
const stepsIn = (value) => (Array.isArray(value) ? value.filter((step) => isPack(step?.pack)) : []);

/** The defaults, but for those of the given values that are of the right type. */
export function withDefaults(given, defaults) {
  const pick = ([name, usual]) => [name, typeof given?.[name] === typeof usual ? given[name] : usual];
  return Object.fromEntries(Object.entries(defaults).map(pick));
}

/**
 * `pack` is null until there have been puzzles, and `told` is what the app said when it made them.
 * `since` has the changes to the order since then.
 */
function whole(sheet) {
  const draft = isObject(sheet) ? sheet : {};
  return {
    ...draft,
    ...withDefaults(draft, STYLE),
    order: isObject(draft.order) ? draft.order : {},
    since: isObject(draft.since) ? draft.since : {},
    pack: isPack(draft.pack) ? draft.pack : null,
    told: isTexts(draft.told?.notes) ? draft.told : undefined,
    past: stepsIn(draft.past),
    future: stepsIn(draft.future),
  };
}

export const useDraft = () => whole(useStored(KEY));
export const currentDraft = () => whole(stored(KEY));
const revise = (changesTo) => change(KEY, (sheet) => ({ ...whole(sheet), ...changesTo(whole(sheet)) }));

/** What the app needs in order to lay the sheet out. With no title, it chooses one. */
export const sheetOf = (draft) => ({ ...styleOf(draft), title: draft.title || null, pack: draft.pack });
export const styleOf = (draft) => withDefaults(draft, STYLE);

export const setStyle = (changes) => revise(() => changes);
export const setOrder = (changes) => revise(({ order, since }) => ({ order: { ...order, ...changes }, since: { ...since, ...changes } }));

/**
 * What Undo brings back. `typing` names the clue that the step typed in: more typing there belongs
 * to the same step. The style is there only if `hasStyle`, for a step that changes it too.
 */
const stateOf = (draft, hasStyle) => ({ pack: draft.pack, typing: draft.typing, told: draft.told, style: hasStyle ? styleOf(draft) : undefined });

/** `changesFrom` gives the new `pack`, and perhaps more, such as changes to its `style`. */
function step(changesFrom, typing) {
  revise((draft) => {
    const { style, ...changes } = changesFrom(draft);
    const now = { ...changes, ...style };
    const isSame = JSON.stringify([now.pack, styleOf({ ...draft, ...style })]) === JSON.stringify([draft.pack, styleOf(draft)]);
    if (isSame || !draft.pack || (typing && typing === draft.typing && !draft.future.length)) return now;
    const undoneTyping = draft.future.filter((undone) => undone.typing); // Redo can no longer reach it.
    return { ...now, typing, past: newest([...draft.past, ...undoneTyping, stateOf(draft, style)]), future: [] };
  });
}

function newest(steps) {
  let size = 0;
  const tooOld = steps.findLastIndex((state) => (size += JSON.stringify(state).length) > MOST_HISTORY);
  return steps.slice(tooOld + 1);
}

function travel(from, to) {
  revise((draft) => {
    if (!draft[from].length) return {};
    const { pack, typing, told, style } = draft[from].at(-1);
    const steps = { [from]: draft[from].slice(0, -1), [to]: [...draft[to], stateOf(draft, style)] };
    return { ...(style && styleOf(style)), pack, typing, told, since: {}, ...steps };
  });
}

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");

/** A new sheet. `told` and changes to the `style` may be left out. */
export const setPack = (pack, told, style) => step(() => ({ pack, told, style, since: {} }));

/** The count of puzzles that was told is no longer sure, but the notes still hold. */
const edit = (packFrom, typing) =>
  step(({ pack, told }) => ({ pack: pack && packFrom(pack), told: told && (typing ? told : { ...told, news: "" }) }), typing);

/** `fresh` is a pack of what takes the puzzle's place. */
export const replacePuzzle = (puzzle, at, fresh) => edit((pack) => withPuzzleReplaced(pack, puzzle, at, fresh));
export const removeSpelling = (word) => edit((pack) => withoutSpelling(pack, word));
export const setClue = (puzzle, at, blank, text) => edit((pack) => withClue(pack, puzzle, at, blank, text), `${nameOf(puzzle)} ${blank}`);
export const setSpellingClue = (word, text) => edit((pack) => withSpellingClue(pack, word, text), word);

const underWay = new Set();

/** Marks a job of `useAsking` as one that may change the puzzles. */
export const changing = (job) => (ask) => {
  const work = job(ask);
  underWay.add(work);
  return work.finally(() => underWay.delete(work));
};

/** The draft, once every such job has ended. */
export async function settledDraft() {
  while (underWay.size) await Promise.allSettled(underWay);
  return currentDraft();
}
