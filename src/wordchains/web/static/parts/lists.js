// What the page calls the word lists. In every view, a rare word is one outside `standard`.

export const LISTS = {
  served: "This site’s list",
  age7: "Words for age 7",
  age10: "Words for age 10",
  common: "Everyday words",
  standard: "No rare words",
  large: "Some rare words",
  full: "Rare words too",
};

const KINDS = {
  age7: { usual: "words for age 7", other: "harder words" },
  age10: { usual: "words for age 10", other: "harder words" },
  common: { usual: "everyday words", other: "less common words" },
  standard: { usual: "words that are not rare", other: "rare words" },
  large: { usual: "all but the rarest words", other: "the rarest words" },
  full: { usual: "any words", other: "other words" },
};

/** What to call the words of a puzzle's or a question's list, and those that are only accepted. */
export const kindsOf = ({ words }) => KINDS[words] ?? { usual: "this game’s main words", other: "other words" };
