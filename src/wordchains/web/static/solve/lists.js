// The menu of word lists, and the dialog for a list of one's own.

import { html, useState } from "../core/html.js";
import { forgetPasted, usePasted } from "../core/pasted.js";
import { Dialog } from "../parts/dialog.js";
import { Select } from "../parts/field.js";
import { menuOf } from "../parts/lists.js";
import { Paste, Reading } from "../parts/paste.js";

export const USE = "solve";
const PASTE = "(paste)";

/** Is it a list that somebody else pasted, and sent a link to? */
export const isTheirs = (words, own) => words.startsWith("pasted-") && words !== own?.name;

export function ListMenu({ words, settings, onWords }) {
  const [isPasting, setPasting] = useState(false);
  const own = usePasted(USE);
  const choices = menuOf(settings.lists, settings);
  if (own) choices[own.name] = own.title || "Your list";
  choices[words] ??= isTheirs(words, own) ? "Their list" : (settings.list_names[words]?.menu ?? "Another list");
  choices[PASTE] = own ? "Change your list…" : "Your own list…";

  function use(name) {
    setPasting(false);
    onWords(name);
  }
  function remove() {
    forgetPasted(USE);
    use(words === own.name ? settings.solving_list : words);
  }
  return html`
    <${Select} label="Word list" choices=${choices} value=${words} onValue=${(name) => (name === PASTE ? setPasting(true) : onWords(name))} />
    ${isPasting && html`
      <${Dialog} title="Your own list" onClose=${() => setPasting(false)}>
        <p class="aside">Solve with just the words that your game allows. This browser remembers them.</p>
        <${Paste} use=${USE} label="Your words" settings=${settings} onList=${(list) => use(list.name)} />
        ${own && html`
          <div class="kept">
            <${Reading} list=${own} />
            <button type="button" onClick=${remove}>Remove it</button>
          </div>`}
      <//>`}`;
}
