import { change, isObject, stored } from "../core/store.js";

const MAX_GAMES = 100;
const entries = (key) => (isObject(stored(key)) ? stored(key) : {});
const read = () => ({ games: entries("games"), dailies: entries("dailies"), won: Array.isArray(stored("won")) ? stored("won") : [], sheet: stored("sheet") });

function update(revise) {
  const all = read();
  revise(all);
  for (const key of Object.keys(all)) change(key, () => all[key]);
}

/** The entries with this one as the newest, and without the very oldest. */
function withNewest(entries, key, value) {
  const others = Object.entries(entries).filter(([other]) => other !== key);
  return Object.fromEntries([...others, [key, value]].slice(-MAX_GAMES));
}

export const savedGame = (key) => read().games[key];
export const saveGame = (key, game) => update((all) => (all.games = withNewest(all.games, key, game)));
export const savedDaily = (key) => read().dailies[key];
export const saveDaily = (key, ends) => update((all) => (all.dailies = withNewest(all.dailies, key, ends)));
export const savedSheet = () => read().sheet;
export const saveSheet = (sheet) => update((all) => (all.sheet = sheet));
export const saveWin = (date) => update((all) => (all.won = [...new Set([...all.won, date])]));

/** The local date so many days ago, as YYYY-MM-DD. */
export function day(daysAgo = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo)).toISOString().slice(0, 10);
}

/** Dailies won in a row, up to today, or up to yesterday while today's is still open. */
export function streak() {
  const won = new Set(read().won);
  const first = won.has(day()) ? 0 : 1;
  let length = 0;
  while (won.has(day(first + length))) length += 1;
  return length;
}
