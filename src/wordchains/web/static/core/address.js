// The router. What a view is about stands in the address, as in #/solve?start=cold&goal=warm, so
// that Back, reload and sharing work. Only the part after # changes: the page may be under any path.

import { useLayoutEffect, useState } from "./html.js";

const ENGLISH = "en";

let siteLanguage = ENGLISH;
let leaving = null; // Settles once the browser has stepped back over a closed dialog's entry.
const afterLeaving = (work) => (leaving ? leaving.then(work) : work());

/** The `language` is the whole page's, so it is not among the view's `parameters`. Null is the site's own. */
export function current() {
  const [, view, query] = location.hash.match(/^#\/(\w+)\??(.*)$/s) ?? [];
  const parameters = new URLSearchParams(query);
  const language = parameters.get("language") || null;
  parameters.delete("language");
  return { view, parameters, language };
}

/** `parameters` is whatever URLSearchParams takes. The page's language is added, unless they name one. */
export function addressOf(view, parameters) {
  const query = new URLSearchParams(parameters);
  const language = query.get("language") ?? current().language;
  query.delete("language");
  if (language) query.set("language", language);
  return String(query) ? `#/${view}?${query}` : `#/${view}`;
}

/** main.js says which it is, before it shows a view. */
export const setSiteLanguage = (code) => (siteLanguage = code);

export const pageLanguage = () => current().language ?? siteLanguage;

/** The name under which something is kept for the page's language. */
export const inLanguage = (name) => (pageLanguage() === ENGLISH ? name : `${name} ${pageLanguage()}`);

/** Show an address. From inside a dialog, it takes the dialog's place in the history. */
export function go(view, parameters, { replace = false } = {}) {
  afterLeaving(() => {
    const address = addressOf(view, parameters);
    const inPlace = replace || address === location.hash || history.state?.detour;
    history[inPlace ? "replaceState" : "pushState"](null, "", address);
    dispatchEvent(new Event("hashchange"));
  });
}

/** The current address. `parameters` is a new object after each `go`, even to the same place. */
export function useAddress() {
  const [address, setAddress] = useState(current);
  useLayoutEffect(() => {
    const follow = () => setAddress(current());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return address;
}

/** Add an entry to the history, so that Back calls `onBack`. Returns what takes the entry away. */
export function detour(onBack) {
  const mine = Math.random();
  const isOnTop = () => history.state?.detour === mine;
  const watch = () => isOnTop() || leaving || onBack();
  afterLeaving(() => {
    history.pushState({ detour: mine }, "");
    addEventListener("popstate", watch);
  });
  return () =>
    afterLeaving(() => {
      removeEventListener("popstate", watch);
      if (isOnTop()) leave();
    });
}

/** Step back over a dialog's entry. */
function leave() {
  leaving = new Promise((resolve) => addEventListener("popstate", resolve, { once: true })).then(() => {
    leaving = null;
  });
  history.back();
}

// A reload closes a dialog but keeps its entry, which would swallow the next Back.
if (history.state?.detour) leave();
