// What Play says about par, hints and refusals, to people who know none of our terms.
//
// Par and hints keep to the puzzle's list, but a player may use any accepted word. So wherever the
// accepted words would give another figure, a sentence says which words it counts.

import { counted } from "../core/wording.js";

const KINDS = {
  age7: { usual: "words for age 7", other: "harder words" },
  age10: { usual: "words for age 10", other: "harder words" },
  common: { usual: "everyday words", other: "rare words" },
  standard: { usual: "words that are not rare", other: "rare words" },
  large: { usual: "all but the rarest words", other: "the rarest words" },
  full: { usual: "any words", other: "other words" },
};

/** What to call the words of the puzzle's list, and those that are only accepted. */
export const kindsOf = ({ words }) => KINDS[words] ?? { usual: "this game’s main words", other: "other words" };

export function aboutPar({ par, fewest, widened }, { usual, other }) {
  const meaning = `Par ${par} means that the shortest way${fewest < par ? ` with ${usual}` : ""} takes ${counted(par, "move")}.`;
  return widened ? `${meaning} It needs ${other}.` : meaning;
}

export const beatingPar = ({ par, fewest }, { other }) =>
  fewest < par ? `With ${other}, you can beat par: ${counted(fewest, "move")} will do.` : "";

export function hintText({ advice, remaining, fewest, widened }, { usual, other }) {
  const toGo = `${advice} Moves to go: ${remaining}`;
  if (widened) return `${toGo}, with ${other}.`;
  return fewest < remaining ? `${toGo} with ${usual}, or ${fewest} with ${other}.` : `${toGo}.`;
}

/** Which chains the review's picture counts. */
export function countedChains({ par, fewest, widened, review }, { usual, other }) {
  if (widened) return `with ${other} too`;
  if (fewest < par || review.accepted_count === review.picture.count) return `with ${usual}`;
  return `with ${usual} (with ${other} too, there are ${BigInt(review.accepted_count).toLocaleString("en")})`;
}

export function verdict({ won, beat_par, par, rungs }) {
  if (!won) return "Here is how it can be done.";
  if (beat_par) return "You beat par. Well done!";
  const over = rungs.length - 1 - par;
  return over ? `${counted(over, "move")} over par.` : "Right on par!";
}

/** Nothing, where the app's own words will do. */
export function refusalText({ code, word, role, suggestions, reason }) {
  if (code === "no_chain" && reason !== "blocked") return "No chain of words joins these two, so this puzzle cannot be played.";
  if (code !== "unknown_word") return "";
  if (role !== "move") return `This puzzle cannot be played, because “${word}” is not in our word list.`;
  const guesses = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(suggestions);
  return `“${word}” is not in our word list.${guesses && ` Did you mean ${guesses}?`}`;
}
