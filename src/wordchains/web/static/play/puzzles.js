// Where a puzzle comes from: a link, a day, or an order for a new one.
//
// A puzzle is { start, goal, words, add_drop, anagram }, which is all that its link carries and all
// that the app needs to judge it. It may also know its `date`, `level`, `theme` and `pars`.

import { Refusal } from "../core/refusal.js";
import { daysBefore, isDay, today } from "./days.js";
import { hasWon, saveDaily, savedDaily, savedGame } from "./progress.js";

const LINK_VERSION = "1";
const WEEK = 7;
const RULES = ["add_drop", "anagram"];

const badLink = (message) => new Refusal({ code: "bad_link", message });

/** The list and the kinds of move, as the app takes them. */
export const listOf = ({ words, add_drop, anagram }) => ({ words, add_drop, anagram });

const usualList = ({ puzzle_list, rules }) => listOf({ words: puzzle_list, ...rules });

export function linkTo({ start, goal, words, add_drop, anagram }) {
  return { v: LINK_VERSION, start, goal, words, ...(add_drop && { add_drop }), ...(anagram && { anagram }) };
}

/** What its game is stored under. */
export const keyOf = (puzzle) => String(new URLSearchParams(linkTo(puzzle)));

/** The puzzle that an address names: today's, if it names none. */
export async function puzzleAt(ask, parameters, settings) {
  if (["v", "start", "goal"].some((name) => parameters.has(name))) return fromLink(parameters, settings);
  const date = parameters.get("date") ?? today();
  if (!isDay(date)) throw badLink("This link does not name a day. It may have been cut short.");
  if (date > today()) throw badLink("That day’s puzzle is not out yet.");
  return daily(ask, date, settings);
}

function fromLink(parameters, settings) {
  if ((parameters.get("v") || LINK_VERSION) !== LINK_VERSION) throw badLink("This link comes from a later release of wordchains.");
  const [start, goal, words, level] = ["start", "goal", "words", "level"].map((name) => parameters.get(name));
  if (!start?.trim() || !goal?.trim()) throw badLink("This link lacks part of its puzzle. It may have been cut short.");
  const [add_drop, anagram] = RULES.map((rule) => parameters.get(rule) === "true");
  return { start, goal, words: words ?? settings.puzzle_list, add_drop, anagram, level, claimedDate: parameters.get("date") };
}

const dailyKey = (date, list) => [date, list.words, ...RULES.filter((rule) => list[rule])].join(" ");

/** A day's puzzle as it was first seen here, if it was. */
export function keptDaily(date, settings) {
  const list = usualList(settings);
  const kept = savedDaily(dailyKey(date, list));
  return kept && { ...list, ...kept, date };
}

/** It is kept, so that an upgrade does not swap it. A served list or pack may change, so it is asked. */
export async function daily(ask, date, settings) {
  const list = usualList(settings);
  const kept = keptDaily(date, settings);
  if (kept && list.words !== "served" && !settings.has_pack) return kept;
  const { start, goal, rules, difficulty, theme, pars } = await ask("ui/daily", { date });
  saveDaily(dailyKey(date, list), { start, goal, ...rules, level: difficulty, theme, pars });
  return keptDaily(date, settings);
}

/** The daily that a link's puzzle is, if it is one. A link that names no day may be of the last week. */
export async function dailyOf(ask, puzzle, settings) {
  if (puzzle.date || puzzle.words !== settings.puzzle_list) return null;
  const lastWeek = Array.from({ length: WEEK }, (_, ago) => daysBefore(today(), ago));
  const isOut = isDay(puzzle.claimedDate) && puzzle.claimedDate <= today();
  for (const date of isOut ? [puzzle.claimedDate] : lastWeek) {
    const ofDay = await daily(ask, date, settings);
    if (keyOf(ofDay) === keyOf(puzzle)) return ofDay;
  }
  return null;
}

/** The parameters of a new puzzle's address. */
export async function newPuzzle(ask, { length, difficulty }, settings) {
  const list = usualList(settings);
  const [{ start, goal }] = (await ask("api/v1/make", { length, difficulty, ...list })).puzzles;
  return { ...linkTo({ start, goal, ...list }), level: difficulty };
}

/** "solved", "given up", "unfinished" or "", for a day's puzzle. */
export function standing(date, settings) {
  if (hasWon(date)) return "solved";
  const puzzle = keptDaily(date, settings);
  const game = puzzle && savedGame(keyOf(puzzle));
  if (!game) return "";
  if (game.chain.at(-1) === puzzle.goal) return "solved";
  return game.gave_up ? "given up" : "unfinished";
}
