// What Play says about par, hints and refusals, to people who know none of our terms.
//
// Par and hints keep to the puzzle's list, but a player may use any accepted word. So wherever the
// accepted words would give another figure, a sentence says which words it counts.

import { counted } from "../core/wording.js";

export function aboutPar({ par, fewest, widened, setters_par }, { usual, other }) {
  if (setters_par) return `Par ${par} means that whoever set this puzzle took ${counted(par, "move")}.`;
  const meaning = `Par ${par} means that the shortest way${fewest < par ? ` with ${usual}` : ""} takes ${counted(par, "move")}.`;
  return widened ? `${meaning} It needs ${other}.` : meaning;
}

export function beatingPar({ par, fewest, setters_par }, { other }) {
  if (fewest >= par) return "";
  return `${setters_par ? "You" : `With ${other}, you`} can beat par: ${counted(fewest, "move")} will do.`;
}

/** Captions for the chain that makes par, and for any that beats it. */
export function bestCaptions({ par, fewest, widened, setters_par }, { usual, other }) {
  const [ofPar, ofFewest] = [counted(par, "move"), counted(fewest, "move")];
  if (setters_par) return [`${ofPar}, as it was set`, ofFewest];
  if (fewest < par) return [`${ofPar} with ${usual}`, `${ofFewest} with ${other}`];
  return [widened ? `${ofPar} with ${other}` : ofPar];
}

export function hintText({ advice, remaining, fewest, widened, after_undo }, { usual, other }) {
  let toGo = String(remaining);
  if (widened) toGo += `, with ${other}`;
  else if (fewest < remaining) toGo += ` with ${usual}, or ${fewest} with ${other}`;
  const undoing = after_undo && after_undo < remaining ? ` Undo would leave ${after_undo}.` : "";
  return `${advice} Moves to go: ${toGo}.${undoing}`;
}

/** Which chains the review's picture counts. */
export const countedChains = ({ widened }, { usual, other }) => (widened ? `with ${other} too` : `with ${usual}`);

/** How many shortest chains there are in all accepted words, if the picture does not have them all. */
export function otherChains({ fewest, review: { picture, accepted_count } }, { other }) {
  if (fewest === picture.layers.length - 1 && accepted_count === picture.count) return "";
  return `Counting ${other} too: ${counted(accepted_count, "chain")} of ${counted(fewest, "move")}.`;
}

export function verdict({ won, beat_par, par, rungs }) {
  if (!won) return "The answer is below.";
  if (beat_par) return "You beat par. Well done!";
  const over = rungs.length - 1 - par;
  return over ? `${counted(over, "move")} over par.` : "Right on par!";
}

/** Nothing, where the app's own words will do. */
export function refusalText({ code, reason }) {
  return code === "no_chain" && reason !== "blocked" ? "No chain of words joins these two, so this puzzle cannot be played." : "";
}
