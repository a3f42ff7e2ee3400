// Building elements. Text only ever enters the page as text nodes, never as markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value);
  }
  node.append(...children.flat().filter(Boolean));
  return node;
}

export const button = (label, onclick, attributes = {}) =>
  element("button", { type: "button", onclick, ...attributes }, label);

export const classes = (flags) => Object.keys(flags).filter((name) => flags[name]).join(" ");

/** `number` may be a string of digits, of any size. */
export function counted(number, noun) {
  const exact = BigInt(number);
  return `${exact.toLocaleString("en")} ${noun}${exact === 1n ? "" : "s"}`;
}

/** Put a message in a live region, with any buttons that act on it. */
export function tell(region, text, { error = false, actions = [] } = {}) {
  const offers = element("div", { class: "chips" }, actions);
  const notice = element("div", { class: classes({ notice: true, error }) }, element("p", {}, text), offers);
  region.replaceChildren(...(text ? [notice] : []));
}

/** A message for screen readers alone. */
export const whisper = (region, text) => region.replaceChildren(element("p", { class: "unseen" }, text));

export function onSubmit(form, handle) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    handle(Object.fromEntries(new FormData(form)));
  });
}

/** A word as tiles. A screen reader hears the word and what changed, not loose letters. */
export function tiles({ word, letters, changed = [], matching = [] }, { onclick, hinted } = {}) {
  const news = changed.map((at) => `, letter ${at + 1} changed`).join("");
  const matches = matching.length ? `, ${counted(matching.length, "letter")} in place` : "";
  const role = onclick ? { type: "button", onclick } : { role: "img" };
  const marks = (at) =>
    classes({ tile: true, changed: changed.includes(at), matching: matching.includes(at), hinted: at === hinted });
  return element(
    onclick ? "button" : "div",
    { class: "tiles", dir: "auto", "aria-label": word + news + matches, ...role },
    letters.map((letter, at) => element("span", { class: marks(at) }, letter)),
  );
}

export const ladder = (label, rows) =>
  element("ol", { class: "ladder", "aria-label": label }, rows.map((row) => element("li", {}, row)));
