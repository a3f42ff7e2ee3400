// The Play view. The server judges every turn. This keeps the game, and draws it.

import { addressOf, go, latest, RULES } from "./address.js";
import { button, byId, counted, ladder, onSubmit, tell, tiles, whisper } from "./dom.js";
import { catchTyping, drawKeys, lettersOf } from "./keyboard.js";
import { review } from "./review.js";
import { get, post } from "./server.js";
import * as storage from "./storage.js";

const LINK_VERSION = "1";
const [form, message] = ["play-form", "play-message"].map(byId);
const input = form.elements.word;
const takeTurn = latest();
let defaults; // The list and rules of a new puzzle.
let game; // { puzzle, key, date, view, isLatest }
let turns = Promise.resolve(); // One at a time, however fast the player types.

export function setUp({ puzzle_list, rules }) {
  defaults = { words: puzzle_list, ...rules };
  onSubmit(form, ({ word }) => word.trim() && act("play", word));
  onSubmit(byId("play-new"), (order) => open(() => newPuzzle(order)));
  byId("play-daily").addEventListener("click", () => go("play", {}));
  for (const action of ["undo", "hint", "give_up"]) {
    byId(`play-${action.replace("_", "-")}`).addEventListener("click", () => act(action));
  }
  input.addEventListener("input", drawDraft);
  catchTyping(input);
}

function linkTo({ start, goal, words, add_drop, anagram }) {
  return { v: LINK_VERSION, start, goal, words, ...(add_drop && { add_drop }), ...(anagram && { anagram }) };
}

async function make(order) {
  const [{ start, goal }] = (await get("api/v1/make", { ...order, ...defaults })).puzzles;
  return { start, goal };
}

async function newPuzzle(order) {
  const here = location.hash;
  const ends = await make(order);
  if (location.hash === here) go("play", linkTo({ ...ends, ...defaults }));
}

/** Today's puzzle is kept, so that an upgrade during the day does not swap it. */
async function daily(date) {
  const rules = RULES.filter((rule) => defaults[rule]);
  const key = [date, defaults.words, ...rules].join(" ");
  const kept = defaults.words === "served" ? null : storage.savedDaily(key);
  const ends = kept?.start && kept?.goal ? kept : await make({ date });
  storage.saveDaily(key, ends);
  return { start: ends.start, goal: ends.goal, ...defaults };
}

function fromLink(parameters) {
  if ((parameters.get("v") ?? LINK_VERSION) !== LINK_VERSION) {
    throw new Error("This link comes from a later release of wordchains.");
  }
  const [start, goal, words] = ["start", "goal", "words"].map((name) => parameters.get(name));
  const [add_drop, anagram] = RULES.map((rule) => parameters.get(rule) === "true");
  return { start, goal: goal ?? "", words: words ?? defaults.words, add_drop, anagram };
}

function open(work) {
  const here = location.hash;
  return work().catch((refusal) => location.hash === here && tell(message, refusal.message, { error: true }));
}

export function show(parameters) {
  const isLatest = takeTurn();
  const date = parameters.has("start") ? null : storage.day();
  game = null;
  input.value = "";
  byId("play-title").textContent = date ? "Today’s puzzle" : "Word chain";
  byId("play-board").hidden = byId("play-controls").hidden = true;
  for (const id of ["play-brief", "play-review", "play-message"]) byId(id).replaceChildren();
  return open(async () => {
    const puzzle = date ? await daily(date) : fromLink(parameters);
    const key = String(new URLSearchParams(linkTo(puzzle)));
    const view = await resume(puzzle, storage.savedGame(key));
    if (!isLatest()) return;
    game = { puzzle, key, date, view, isLatest };
    draw();
    if (!view.over) input.focus({ preventScroll: true });
  });
}

async function send({ start, ...puzzle }, saved, more = {}) {
  return (await post("ui/game", { ...puzzle, chain: [start], ...saved, ...more })).json();
}

/** A saved game that the server refuses is damaged, and the puzzle starts afresh. */
async function resume(puzzle, saved) {
  const { chain, hints, hint_level, gave_up } = saved ?? {};
  return chain
    ? send(puzzle, { chain, hints, hint_level, gave_up }).catch((refusal) => {
        if (["offline", "error"].includes(refusal.code)) throw refusal;
        return send(puzzle, {});
      })
    : send(puzzle, {});
}

function act(action, word = "") {
  const playing = game;
  if (action === "play") input.value = "";
  turns = turns.then(async () => {
    if (!playing?.isLatest() || playing.view.over) return;
    try {
      playing.view = await send(playing.puzzle, playing.view.saved, { action, word });
      storage.saveGame(playing.key, playing.view.saved);
      if (!playing.isLatest()) return;
      draw();
      if (playing.view.over) byId("play-result").focus();
      else if (!playing.view.hint) announce(playing.view);
    } catch (refusal) {
      if (!playing.isLatest()) return;
      const actions = refusal.code === "no_chain" ? [button("Undo", () => act("undo"))] : [];
      tell(message, refusal.message, { error: true, actions });
      drawDraft();
    }
  });
}

function announce({ rungs }) {
  whisper(message, `${rungs.at(-1).word}. ${counted(rungs.length - 1, "move")} so far.`);
}

function draw() {
  const { view, puzzle, date } = game;
  const { rungs, goal, hint } = view;
  if (view.won && date) storage.saveWin(date);
  const streak = storage.streak();
  const brief = `From ${rungs[0].word} to ${goal.word}, par ${view.par}. A move ${view.rule}.`;
  byId("play-brief").textContent = brief + (streak ? ` Streak: ${counted(streak, "day")}.` : "");
  byId("play-board").hidden = byId("play-controls").hidden = view.over;
  const hinted = (at) => (at === rungs.length - 1 && hint?.kind !== "add" ? hint?.position - 1 : null);
  byId("play-rungs").replaceChildren(ladder("Your chain", rungs.map((rung, at) => tiles(rung, { hinted: hinted(at) }))));
  byId("play-goal").replaceChildren(tiles({ ...goal, word: `Goal: ${goal.word}` }));
  byId("play-undo").ariaDisabled = String(rungs.length === 1);
  byId("play-hint").textContent = ["Hint", "Show the letter", "Show the word", "Hint"][view.saved.hint_level];
  tell(message, hint?.text);
  drawKeys(byId("play-keys"), view.keys, input);
  drawDraft();
  const link = new URL(addressOf("play", linkTo(puzzle)), location.href);
  byId("play-review").replaceChildren(...(view.over ? review(view, link) : []));
}

function drawDraft() {
  if (!game) return;
  const typed = lettersOf(input.value).map((letter) => (letter === "ß" ? letter : letter.toUpperCase()));
  const length = Math.max(typed.length, game.view.rungs.at(-1).letters.length);
  byId("play-draft").replaceChildren(tiles({ word: "", letters: Array.from({ length }, (_, at) => typed[at] ?? "") }));
}
