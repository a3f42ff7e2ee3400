// What the page calls the word lists. The names of the built-in ones come from web/wording.py.

import { createContext, useContext } from "../core/html.js";

const SERVED = { menu: "This site’s list" };
const OTHERWISE = { usual: "this game’s main words", other: "other words" };

/** main.js provides the settings' `list_names`. */
export const ListNames = createContext({});

/** The labels of these lists in a menu, by name. */
export function menuOf(names, { list_names }) {
  return Object.fromEntries(names.map((name) => [name, (list_names[name] ?? SERVED).menu]));
}

/** What to call the `usual` words of a puzzle's or a question's list, and the `other` accepted ones. */
export const useKinds = ({ words }) => useContext(ListNames)[words] ?? OTHERWISE;
