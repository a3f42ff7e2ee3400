// A game in progress. The store holds it, and each turn changes what is stored at that moment, so a
// tab that is behind cannot put an older game in the place of a newer one.
//
// judge.js judges the moves, so play never waits for Python, which a published site is slow to start.
// Python gives par, hints and the review. If the list's letters are beyond judge.js, Python judges
// too, and there is no board until it has answered.

import { useAnswer, useAsking } from "../core/asking.js";
import { useRef, useState } from "../core/html.js";
import { Refusal } from "../core/refusal.js";
import { useStored } from "../core/store.js";
import { isListed, moveRefusal, normal, rungsOf, wordRefusal } from "./judge.js";
import { newGame, savedGame, saveGame, withChain } from "./progress.js";
import { keyOf, listOf } from "./puzzles.js";

const SIGNS_OF_DAMAGE = ["illegal_move", "repeated_word", "length_mismatch", "usage"];

/**
 * `board` has the `rungs`, the `goal` and the `keys`, once the game can be played. `view` is Python's
 * account of the game (web/playing.py), if it has given one of the game as it now stands.
 * `looking` is the asking for that, and `turn` the asking for a move or a hint.
 */
export function useGame(puzzle) {
  const key = keyOf(puzzle);
  const [start, goal] = [normal(puzzle.start), normal(puzzle.goal)];
  const [lastView, setLastView] = useState(null);
  const wordsFor = useWords(puzzle);
  const opening = useAnswer(async (ask) => [await wordsFor(ask, start), await wordsFor(ask, goal)], []);
  const isPlain = Boolean(opening.answer) && canJudge(puzzle, [start, goal], opening.answer);
  const turn = useAsking();
  useStored("games");

  /** A stored chain that is no chain is damaged, and the puzzle starts afresh. */
  function current() {
    const saved = savedGame(key);
    if (!isPlain) return saved ?? newGame(lastView?.saved.chain[0] ?? puzzle.start);
    const follows = (word, at, chain) => (at ? !moveRefusal(chain.slice(0, at), word, puzzle) : word === start);
    return saved?.chain.every(follows) ? saved : newGame(start);
  }

  function send(ask, { chain, hints, hint_level, gave_up }, more) {
    return ask("ui/game", { ...listOf(puzzle), goal: puzzle.goal, chain, hints, hint_level, gave_up, ...more });
  }

  /** Likewise a stored game that Python refuses, though it takes a new one. */
  async function look(ask) {
    try {
      setLastView(await send(ask, current()));
    } catch (refusal) {
      if (!savedGame(key) || !SIGNS_OF_DAMAGE.includes(refusal.code)) throw refusal;
      const fresh = await send(ask, newGame(puzzle.start));
      saveGame(key, fresh.saved);
      setLastView(fresh);
    }
  }

  /** The turn does not count if another tab has moved meanwhile. */
  async function turnByPython(ask, more) {
    const before = current();
    const next = await send(ask, before, more);
    if (!isSame(before, current())) return;
    const after = more.action === "play" ? withChain(before, next.saved.chain) : { ...before, ...next.saved };
    saveGame(key, after);
    setLastView(next);
  }

  /** Says whether judge.js could judge the word. Throws if it refused it. */
  async function playHere(ask, word) {
    const last = current().chain.at(-1);
    const list = await wordsFor(ask, puzzle.add_drop && Math.abs(word.length - last.length) === 1 ? word : last);
    if (!list.plain || list.lent.includes(word)) return false;
    const game = current();
    if (isOver(game)) return true;
    const refusal = moveRefusal(game.chain, word, puzzle) ?? wordRefusal(word, goal, list);
    if (refusal) throw new Refusal({ ...refusal, word });
    saveGame(key, withChain(game, [...game.chain, word]));
    return true;
  }

  /** A hint or a move that is still awaited is dropped. */
  function change(revise) {
    turn.clear();
    if (!isOver(current())) saveGame(key, revise(current()));
  }

  const isOver = ({ chain, gave_up }) => gave_up || chain.at(-1) === (lastView?.goal.word ?? goal);
  const saved = current();
  const view = lastView && isSame(lastView.saved, saved) ? lastView : null;
  const needsView = !view && (!isPlain || isOver(saved) || saved.hint_level > 0);
  // The first look gives par, and starts Python. It is not dropped when the player moves.
  const wanted = lastView ? needsView && JSON.stringify(saved) : Boolean(opening.answer) && "first";
  const looking = useAnswer((ask) => wanted && look(ask), [wanted]);
  const isUnplayable = !lastView && ["no_chain", "usage"].includes(looking.refusal?.code);

  // Python's refusal of an unknown word also says what may have been meant.
  const unknown = isPlain && lastView && turn.refusal?.code === "unknown_word" && turn.refusal.word;
  const guessing = useAnswer((ask) => unknown && send(ask, current(), { action: "play", word: unknown }), [unknown]);
  const guesses = unknown && guessing.refusal?.word === unknown && guessing.refusal;

  let board = lastView && { rungs: lastView.rungs.slice(0, saved.chain.length), goal: lastView.goal, keys: lastView.keys };
  if (isPlain && !isUnplayable && !lastView?.rungs.some(hasLongLetter)) {
    board = { rungs: rungsOf(saved.chain, goal), goal: rungsOf([goal])[0], keys: opening.answer[0].keys, isPlain };
  }
  return {
    board,
    saved,
    view,
    needsView,
    pars: lastView ?? puzzle.pars,
    isOver: Boolean(board) && isOver(saved),
    isWon: Boolean(board) && isOver(saved) && !saved.gave_up,
    looking: opening.answer ? looking : opening,
    turn: guesses ? { ...turn, refusal: guesses } : turn,
    undo: () => change((game) => (game.chain.length > 1 ? withChain(game, game.chain.slice(0, -1)) : game)),
    giveUp: () => change((game) => ({ ...game, gave_up: true })),
    askHint: () => turn.run((ask) => turnByPython(ask, { action: "hint" })),
    play: (text, onTaken) =>
      turn.run(async (ask) => {
        const isJudged = board.isPlain && (await playHere(ask, normal(text)));
        if (!isJudged) await turnByPython(ask, { action: "play", word: text });
        onTaken();
      }),
  };
}

/** Python must explain a puzzle whose ends are not in their `lists`, or cannot be joined. */
function canJudge({ add_drop }, ends, lists) {
  const areListed = ends.every((end, at) => lists[at].plain && isListed(end, lists[at]));
  return areListed && (add_drop || ends[0].length === ends[1].length);
}

const hasLongLetter = ({ word, letters }) => word.length !== letters.length;

function isSame(game, other) {
  return ["chain", "hints", "hint_level", "gave_up"].every((part) => String(game[part]) === String(other[part]));
}

/** Returns a function that gives the answer of ui/words for a word's length, and asks only once. */
function useWords(puzzle) {
  const byLength = useRef({}).current;
  return async (ask, { length }) => (byLength[length] ??= await ask("ui/words", { ...listOf(puzzle), length }));
}
