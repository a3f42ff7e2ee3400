// Looks up the answers that site/prepared.py worked out, so that Play needs no Python to begin.

import answers from "./answers.js";
import { addressOf, keep, kept, unpacking } from "./cache.js";

const DAY_MS = 86_400_000;
const PATIENCE_MS = 60_000;

/** Resolves to the answer, or to nothing if Python must be asked. */
export async function preparedAnswer(route, { language, words, length, date }) {
  const { settings } = answers;
  const folder = language ?? settings.language;
  if (route === "ui/settings") return language ? answerNamed(`${folder}/settings`) : settings;
  const isBuiltIn = Object.hasOwn(settings.list_names, words) && words !== "accepted";
  if (route === "ui/words") return answerNamed(`${folder}/${isBuiltIn ? "full" : words}-${length}`);
  if (route !== "ui/daily") return undefined;
  const dailies = await answerNamed(`${folder}/dailies`);
  return dailies && dailyOn(date, dailies);
}

function dailyOn(date, { dated, epoch, cycle }) {
  const days = (Date.parse(date) - Date.parse(epoch)) / DAY_MS;
  return Object.hasOwn(dated, date) ? dated[date] : cycle[days % cycle.length];
}

async function answerNamed(name) {
  if (!Object.hasOwn(answers.files, name)) return undefined;
  const { address } = answers.files[name];
  try {
    const known = await kept(address);
    const packed = await (known ?? (await fetch(addressOf(address), { signal: AbortSignal.timeout(PATIENCE_MS) }))).blob();
    const answer = await unpacking(packed.stream()).json();
    if (!known) keep(address, packed);
    return answer;
  } catch {
    return undefined; // Python can answer instead, or else will say why not.
  }
}
