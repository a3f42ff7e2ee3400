// The on-screen keyboard, and the physical one. Both type into one real input.

import { button, element } from "./dom.js";

const segmenter = new Intl.Segmenter();
export const lettersOf = (text) => [...segmenter.segment(text)].map(({ segment }) => segment);

function type(input, value) {
  input.value = value;
  input.dispatchEvent(new Event("input"));
}

export function drawKeys(holder, rows, input) {
  input.inputMode = rows.length ? "none" : "text"; // Or a phone would show two keyboards.
  if (holder.dataset.rows === String(rows)) return;
  holder.dataset.rows = rows;
  // A click must not take the focus, or the physical Enter would press that key again.
  const key = (label, press, more) => button(label, press, { onmousedown: (event) => event.preventDefault(), ...more });
  const keys = rows.map((row) => row.map((letter) => key(letter, () => type(input, input.value + letter))));
  const erase = () => type(input, lettersOf(input.value).slice(0, -1).join(""));
  if (!keys.length) keys.push([]);
  keys.at(-1).unshift(key("Enter", () => input.form.requestSubmit(), { class: "wide" }));
  keys.at(-1).push(key("Delete", erase, { class: "wide" }));
  holder.replaceChildren(...keys.map((row) => element("div", {}, row)));
}

/** Typing a letter anywhere outside a field goes to the input, while that is on show. */
export function catchTyping(input) {
  addEventListener("keydown", (event) => {
    const typing = /^([\p{L}\p{N}]|Backspace|Dead)$/u.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey);
    if (typing && input.offsetParent && !event.target.closest("input, select, textarea, dialog")) input.focus();
  });
}
