// Changes to a pack, each of which gives a new one. docs/game-developers.md describes the format.

/** Tells puzzles apart, whatever their clues and wherever they now stand. */
export const nameOf = (puzzle) => puzzle.chain.join(" ");

export const spellingsOf = (pack) => pack?.spellings ?? [];
export const isEmpty = (pack) => !pack?.puzzles.length && !spellingsOf(pack).length;
export const isOfWeek = (pack) => Boolean(pack?.sheet?.week?.length);

/** For a request that needs no clues, so that they leave room for the order. */
export const unclued = (pack) => ({
  ...pack,
  puzzles: pack.puzzles.map((puzzle) => ({ ...puzzle, clues: puzzle.clues.map(() => "") })),
  spellings: spellingsOf(pack).map(({ word }) => ({ word, clue: "" })),
});

/** Where the puzzle that stood at `at` now is, or -1. */
function placeOf(pack, puzzle, at) {
  const names = pack.puzzles.map(nameOf);
  return names[at] === nameOf(puzzle) ? at : names.indexOf(nameOf(puzzle));
}

export function withClue(pack, puzzle, at, blank, text) {
  const place = placeOf(pack, puzzle, at);
  const edited = (now) => ({ ...now, clues: now.clues.map((clue, n) => (n === blank ? text : clue)) });
  return { ...pack, puzzles: pack.puzzles.map((other, n) => (n === place ? edited(other) : other)) };
}

export const withSpellingClue = (pack, word, clue) =>
  ({ ...pack, spellings: spellingsOf(pack).map((entry) => (entry.word === word ? { word, clue } : entry)) });

export function withoutSpelling(pack, word) {
  const sheet = { ...pack.sheet, week: pack.sheet?.week?.filter((other) => other.toLowerCase() !== word) };
  return { ...pack, sheet, spellings: spellingsOf(pack).filter((entry) => entry.word !== word) };
}

/** The puzzles of `fresh` take the place of this one, if it is still there, and its spellings are added. */
export function withPuzzleReplaced(pack, puzzle, at, fresh) {
  const place = placeOf(pack, puzzle, at);
  if (place < 0) return pack;
  const clued = withCluesOf(pack, fresh);
  const puzzles = pack.puzzles.flatMap((other, n) => (n === place ? clued.puzzles : other));
  const spellings = [...spellingsOf(pack), ...spellingsOf(clued)];
  return inItsFormat({ ...pack, puzzles, spellings: spellings.length ? spellings : undefined });
}

/** Format 1 cannot say that a puzzle has a shorter answer, and only format 3 may have no puzzle. */
function inItsFormat(pack) {
  if (!pack.puzzles.length) return { ...pack, format: 3 };
  if (pack.format === 1 && !pack.puzzles.some(({ fewest, par, own_chain: isOwn }) => isOwn || fewest < par)) return pack;
  return { ...pack, format: 2, puzzles: pack.puzzles.map((puzzle) => ({ ...puzzle, fewest: puzzle.fewest ?? puzzle.par })) };
}

/** `fresh`, in which each puzzle and each of the week's words that `old` has keeps its clues. */
export function withCluesOf(old, fresh) {
  const week = new Set(old?.sheet?.week?.map((word) => word.toLowerCase()));
  const blanks = (old?.puzzles ?? []).flatMap(({ chain, clues }) => clues.map((clue, n) => ({ word: chain[n + 1], clue })));
  const kept = new Map([...blanks, ...spellingsOf(old)].filter(({ word }) => week.has(word)).map(({ word, clue }) => [word, clue]));
  function cluesOf(puzzle) {
    const same = old?.puzzles.find((other) => nameOf(other) === nameOf(puzzle));
    return same?.clues ?? puzzle.clues.map((clue, n) => kept.get(puzzle.chain[n + 1]) ?? clue);
  }
  return {
    ...fresh,
    puzzles: fresh.puzzles.map((puzzle) => ({ ...puzzle, clues: cluesOf(puzzle) })),
    spellings: fresh.spellings?.map(({ word, clue }) => ({ word, clue: kept.get(word) ?? clue })),
  };
}
