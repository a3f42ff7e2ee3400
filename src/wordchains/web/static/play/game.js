// A game in progress. The store holds it and the app judges it: each turn sends what is stored at
// that moment, so a tab that is behind cannot put an older game in the place of a newer one.

import { useAsking } from "../core/asking.js";
import { useLayoutEffect, useMemo, useRef, useState } from "../core/html.js";
import { useStored } from "../core/store.js";
import { savedGame, saveGame } from "./progress.js";
import { keyOf, listOf } from "./puzzles.js";
import { keepWaiting, keptWaiting } from "./waiting.js";

/**
 * `view` is the app's account of the game (web/playing.py), and outlasts a refusal.
 * `act` takes a turn once those before it are done. Until then, a word played is among the `waiting`.
 * A refusal cancels the turns behind it. Its word and theirs become `unplayed`, and each move
 * after that takes the place of one.
 */
export function useGame(puzzle) {
  const key = keyOf(puzzle);
  const asking = useAsking();
  const [view, setView] = useState(null);
  const [waiting, setWaiting] = useState([]);
  const [unplayed, setUnplayed] = useState([]);
  const turns = useRef({ last: Promise.resolve(), queue: [], shown: undefined, isOpen: true }).current;
  const storedText = () => JSON.stringify(savedGame(key));

  async function take(ask, action, word) {
    const before = storedText();
    const next = await judged(ask, puzzle, savedGame(key), { action, word });
    if (storedText() !== before) return take(ask, "look"); // Another tab moved meanwhile.
    if (action !== "look") saveGame(key, next.saved);
    turns.shown = storedText();
    setView(next);
    if (action === "play") setUnplayed((words) => words.slice(1));
  }

  function setQueue(queue) {
    turns.queue = queue;
    keepWaiting(key, wordsOf(queue));
    setWaiting(wordsOf(queue));
  }

  function act(action, word) {
    const turn = { action, word };
    setQueue([...turns.queue, turn]);
    turns.last = turns.last.then(async () => {
      if (!turns.isOpen || !turns.queue.includes(turn)) return;
      let isTaken = false;
      await asking.run((ask) => take(ask, action, word).then(() => (isTaken = true)));
      if (!turns.isOpen) return; // Its word is still kept, for when the player comes back.
      if (!isTaken) setUnplayed(wordsOf(turns.queue));
      setQueue(turns.queue.filter((other) => other !== turn && (isTaken || other.action === "look")));
    });
  }

  const leftWaiting = useMemo(() => keptWaiting(key), []);
  useStored("games");
  useLayoutEffect(() => {
    if (storedText() !== turns.shown) act("look");
  }, [storedText()]);
  useLayoutEffect(() => {
    for (const word of leftWaiting) act("play", word);
    return () => (turns.isOpen = false);
  }, []);
  return { view, asking, waiting, unplayed, act };
}

const wordsOf = (turns) => turns.filter(({ action }) => action === "play").map(({ word }) => word);

/** A stored game that the app will not even look at is damaged, and the puzzle starts afresh. */
async function judged(ask, puzzle, saved, turn) {
  const send = (game, more) => ask("ui/game", { ...listOf(puzzle), goal: puzzle.goal, chain: [puzzle.start], ...game, ...more });
  try {
    return await send(saved, turn);
  } catch (refusal) {
    if (!saved || refusal.isPassing) throw refusal;
    const isDamaged = await send(saved).then(() => false, (again) => !again.isPassing);
    if (!isDamaged) throw refusal;
    return send(null, turn);
  }
}
