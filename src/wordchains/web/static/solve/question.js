// A question is a request of `solve`, and the address holds its options. Other keys are ignored.

import { go } from "../core/address.js";

/** The words in a field, which has commas or spaces between them. */
export const wordsIn = (text) => text.split(/[\s,]+/).filter(Boolean);

/** What stands in for whatever the address leaves out. */
function blank({ solving_list: words, fold_accents, rules }) {
  return { start: "", goal: "", via: [], avoid: [], any_ends: false, fold_accents, words, ...rules };
}

export function questionIn(parameters, settings) {
  const question = blank(settings);
  for (const [name, usual] of Object.entries(question)) {
    const text = parameters.getAll(name).join(" ").trim();
    if (!text) continue;
    if (Array.isArray(usual)) question[name] = [...new Set(wordsIn(text))];
    else question[name] = typeof usual === "boolean" ? !/^(f|0|n|of)/i.test(text) : text;
  }
  // Links of release 1.2 had keys of their own for these two.
  if (parameters.get("anyway")) question.any_ends = true;
  if (parameters.get("rare") === "true" && !question.words.startsWith("pasted-")) {
    question.words = question.words === "served" ? settings.widest : "full";
  }
  return question;
}

/** `how` is as for `go`. */
export function show(question, settings, how) {
  const isUnusual = ([name, usual]) => String(question[name] ?? usual) !== String(usual);
  const names = Object.entries(blank(settings)).filter(isUnusual).map(([name]) => name);
  go("solve", names.flatMap((name) => [question[name]].flat().map((value) => [name, value])), how);
}
