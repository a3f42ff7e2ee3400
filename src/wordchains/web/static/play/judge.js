// The page's one copy of a rule of play: whether a word may come next, and how a chain is marked.
//
// It copies search/rules.py, search/referee.py and words/rungs.py, for lists in which each character
// is a letter. web/playing.py says which those are, and tests/web/test_judge.py compares the copy.

const INVISIBLE = /[\ufeff\u200b\u2060\u200e\u200f\xad]/g;
const NUMBERS = { 2: "two", 3: "three", 4: "four" };

export const normal = (text) => text.replace(INVISIBLE, "").trim().normalize("NFC").replaceAll("İ", "i").toLowerCase().normalize("NFC");

/** What a move does, worded to follow "A move". */
export function ruleOf({ add_drop, anagram }) {
  return `${add_drop ? "changes, adds or drops" : "changes"} one letter${anagram ? ", or rearranges them all" : ""}`;
}

/** Why one word does not become the other in a move. Nothing, if it does. */
export function faultOf(word, next, { add_drop, anagram }) {
  const [from, to] = [[...word], [...next]];
  if (word === next) return "changes no letter";
  if (from.length === to.length) {
    const changes = differing(from, to).length;
    const isAnagram = anagram && from.sort().join("") === to.sort().join("");
    return changes === 1 || isAnagram ? "" : `changes ${NUMBERS[changes] ?? changes} letters`;
  }
  if (!add_drop) return `changes the length from ${from.length} letters to ${to.length}`;
  const [short, long] = from.length < to.length ? [word, to] : [next, from];
  const isOneApart = long.some((_, dropped) => long.filter((_, at) => at !== dropped).join("") === short);
  return isOneApart ? "" : "does more than add or drop one letter";
}

/** Why the word cannot follow this chain, whatever the list holds. Nothing, if it can. */
export function moveRefusal(chain, word, rules) {
  const fault = faultOf(chain.at(-1), word, rules);
  if (fault) return { code: "illegal_move", message: `"${chain.at(-1)}" to "${word}" ${fault}. A move ${ruleOf(rules)}.` };
  if (chain.includes(word)) return { code: "repeated_word", message: `"${word}" is already in the chain.` };
  return null;
}

/** `list` is the answer of ui/words for the word's length. */
export const isListed = (word, list) => ` ${list.words} `.includes(` ${word} `) && !word.includes(" ");

/** Why the list does not allow the word. Nothing, if it does. The goal is always allowed. */
export function wordRefusal(word, goal, list) {
  if (word === goal || isListed(word, list)) return null;
  if (list.withheld.includes(word)) return { code: "offensive_word", message: `"${word}" is flagged as offensive, so it cannot be a step.` };
  return { code: "unknown_word", message: `"${word}" is not in our word list.` };
}

/** A letter stays small if its capital would read back as another, as ß would. */
export const capitalsOf = (word) => [...word].map((letter) => (letter.toUpperCase().toLowerCase() === letter ? letter.toUpperCase() : letter));

/** Each word's tiles, with the places that its move `changed`, and those `matching` the goal. */
export function rungsOf(chain, goal = "") {
  return chain.map((word, move) => {
    const [letters, before] = [[...word], [...(chain[move - 1] ?? word)]];
    const growth = letters.length - before.length;
    const changed = differing(letters, before).slice(0, growth ? Math.max(0, growth) : letters.length);
    const matching = [...letters.keys()].filter((at) => letters[at] === [...goal][at]);
    return { word, letters: capitalsOf(word), changed, matching };
  });
}

const differing = (letters, others) => [...letters.keys()].filter((at) => letters[at] !== others[at]);
