// Whatever shapes the answer besides its two words and its list, each with a way to undo it.

import { html } from "../core/html.js";

const WORDS = { via: (word) => `Through ${word}`, avoid: (word) => `Avoiding ${word}` };
const FLAGS = { any_ends: "Any first and last word", fold_accents: "Ignoring accents", add_drop: "Adding or dropping letters", anagram: "Anagrams" };

export function Choices({ question, onAsk }) {
  const chip = (label, undoing) => html`
    <button type="button" aria-label="${label}: remove" onClick=${() => onAsk(undoing)}>${label} <span aria-hidden="true">✕</span></button>`;
  const words = Object.entries(WORDS).flatMap(([name, label]) =>
    question[name].map((word) => chip(label(word), { [name]: question[name].filter((other) => other !== word) })),
  );
  const flags = Object.entries(FLAGS).filter(([name]) => question[name]).map(([name, label]) => chip(label, { [name]: false }));
  return html`<div class="chips choices">${words}${flags}</div>`;
}
