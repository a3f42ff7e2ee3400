// The player's progress: the keys `games`, `dailies`, `won` and `new_puzzle` of the store.

import { change, isObject, stored } from "../core/store.js";
import { daysBefore } from "./days.js";

const MOST_KEPT = 100;

const entries = (value) => (isObject(value) ? value : {});
const dates = (value) => (Array.isArray(value) ? value : []);

/** Keep an entry as the newest, and drop the very oldest. */
function keep(part, key, value) {
  change(part, (before) => {
    const others = Object.entries(entries(before)).filter(([other]) => other !== key);
    return Object.fromEntries([...others, [key, value]].slice(-MOST_KEPT));
  });
}

export const newGame = (start) => ({ chain: [start], hints: 0, hint_level: 0, gave_up: false });

export function savedGame(key) {
  const game = entries(stored("games"))[key];
  const hasChain = Array.isArray(game?.chain) && game.chain.length > 0 && game.chain.every((word) => typeof word === "string");
  return hasChain ? { ...newGame(), ...game } : null;
}

/** The game after a move or an Undo. `told` keeps each hint's level, for when the player comes back to it. */
export function withChain(game, chain) {
  const told = { ...game.told, ...(game.hint_level > 0 && { [game.chain.join(" ")]: game.hint_level }) };
  return { ...game, chain, told, hint_level: told[chain.join(" ")] ?? 0 };
}

export const saveGame = (key, game) => keep("games", key, game);

export const hasPlayedOtherThan = (key) => Object.keys(entries(stored("games"))).some((other) => other !== key);

export function savedDaily(key) {
  const daily = entries(stored("dailies"))[key];
  return typeof daily?.start === "string" && typeof daily.goal === "string" ? daily : null;
}

export const saveDaily = (key, daily) => keep("dailies", key, daily);

export const hasWon = (date) => dates(stored("won")).includes(date);

export const saveWin = (date) => change("won", (before) => [...new Set([...dates(before), date])]);

/** Dailies won in a row, up to today's, or up to yesterday's while today's is still open. */
export function streak(today) {
  const first = hasWon(today) ? 0 : 1;
  let length = 0;
  while (hasWon(daysBefore(today, first + length))) length += 1;
  return length;
}

export const lastOrder = () => ({ length: "4", difficulty: "easy", ...entries(stored("new_puzzle")) });

export const changeOrder = (changes) => change("new_puzzle", (before) => ({ ...entries(before), ...changes }));
