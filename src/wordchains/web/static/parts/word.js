// The dialog about one word: all its meanings, and then the children.

import { useAnswer } from "../core/asking.js";
import { html } from "../core/html.js";
import { Dialog } from "./dialog.js";
import { Status } from "./notice.js";

/** `list` has the options that name the list, which may have meanings of its own. */
export function WordDialog({ word, list, onClose, children }) {
  const asking = useAnswer((ask) => ask("ui/meanings", { ...list, word }), [word]);
  const senses = asking.answer?.senses;
  return html`
    <${Dialog} title=${word} onClose=${onClose}>
      <${Status} of=${asking}>
        ${senses?.length === 0 && html`<p class="aside">We have no meaning for this word.</p>`}
        ${senses?.length > 0 && html`<ul class="senses">${senses.map(Sense)}</ul>`}
      <//>
      <div class="actions">${children}</div>
    <//>`;
}

function Sense({ part, form, lemma, gloss }) {
  const grammar = form ? `${part}, ${form} of ${lemma}` : part;
  return html`<li>${grammar && html`<i>${grammar}</i>`}<span dir="auto">${gloss}</span></li>`;
}
