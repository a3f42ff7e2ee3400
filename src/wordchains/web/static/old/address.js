// The address is the state of a view, as in #/solve?start=cold&goal=warm, so Back and reload work.

export const RULES = ["add_drop", "anagram"];

export function current() {
  const [, view, query] = location.hash.match(/^#\/(\w+)\??(.*)$/s) ?? [];
  return { view, parameters: new URLSearchParams(query) };
}

export function addressOf(view, parameters) {
  const query = String(new URLSearchParams(parameters));
  return `#/${view}${query && "?"}${query}`;
}

export function go(view, parameters) {
  const address = addressOf(view, parameters);
  history[address === location.hash ? "replaceState" : "pushState"](null, "", address);
  dispatchEvent(new Event("hashchange"));
}

/** A token that turns false once a newer one is taken, so that a late answer is dropped. */
export function latest() {
  let newest = 0;
  return () => {
    const mine = ++newest;
    return () => mine === newest;
  };
}
