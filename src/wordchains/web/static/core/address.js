// The router. What a view is about stands in the address, as in #/solve?start=cold&goal=warm, so
// that Back, reload and sharing work. Only the part after # changes: the page may be under any path.

import { useLayoutEffect, useState } from "./html.js";

let leaving = null; // Settles once the browser has stepped back over a closed dialog's entry.
const afterLeaving = (work) => (leaving ? leaving.then(work) : work());

export function current() {
  const [, view, query] = location.hash.match(/^#\/(\w+)\??(.*)$/s) ?? [];
  return { view, parameters: new URLSearchParams(query) };
}

/** `parameters` is whatever URLSearchParams takes. */
export function addressOf(view, parameters) {
  const query = String(new URLSearchParams(parameters));
  return query ? `#/${view}?${query}` : `#/${view}`;
}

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
