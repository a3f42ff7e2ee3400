// Progress in local storage. docs/web.md describes the format. Play goes on if storage fails.

const KEY = "wordchains";
const VERSION = 1;
const MAX_GAMES = 100;

const isObject = (value) => value !== null && typeof value === "object" && !Array.isArray(value);
let memory = { version: VERSION, games: {}, dailies: {}, won: [], sheet: null };
let writable = true;

function read() {
  let text = null;
  try {
    text = writable ? localStorage.getItem(KEY) : null;
    const stored = JSON.parse(text);
    if (stored?.version > VERSION) writable = false; // A later release's data is not ours to replace.
    else if (stored?.version === VERSION) {
      const { games, dailies, won, sheet } = stored;
      memory = {
        version: VERSION,
        games: isObject(games) ? games : {},
        dailies: isObject(dailies) ? dailies : {},
        won: Array.isArray(won) ? won : [],
        sheet,
      };
    }
  } catch {
    if (text) keep(`${KEY}.damaged`, text);
  }
  return memory;
}

function keep(key, text) {
  try {
    if (writable) localStorage.setItem(key, text);
  } catch {
    writable = false;
  }
}

/** Read first, so that what another tab saved is kept. */
function update(change) {
  change(read());
  keep(KEY, JSON.stringify(memory));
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
