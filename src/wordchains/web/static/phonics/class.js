// The class view: one word of a chain fills the screen, and a tap or a key moves on.

import { html, useLayoutEffect, useRef, useState } from "../core/html.js";
import { Dialog } from "../parts/dialog.js";
import { Tiles } from "../parts/tiles.js";

// A presenter's clicker sends PageDown and PageUp. Space and Enter press the word, which is a button.
const KEYS = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1, Backspace: -1 };

export function ClassView({ rungs, onClose }) {
  const [[at, setAt], word] = [useState(0), useRef()];
  const move = (by) => setAt((now) => Math.min(Math.max(now + by, 0), rungs.length - 1));
  useLayoutEffect(() => {
    const onKey = (event) => event.key in KEYS && (event.preventDefault(), move(KEYS[event.key]));
    addEventListener("keydown", onKey);
    word.current.focus();
    return () => removeEventListener("keydown", onKey);
  }, []);
  function goBack(event) {
    move(-1);
    if (event.detail > 0) word.current.focus(); // After a click, Space must still go forward.
  }
  const next = rungs[at + 1];
  const longest = Math.max(...rungs[at].letters.map(({ length }) => length)); // So that eigh fits its tile.
  return html`
    <div class="class-view">
      <${Dialog} title="Word ${at + 1} of ${rungs.length}" onClose=${onClose}>
        <button ref=${word} type="button" class="word-on-show" style=${{ "--longest": longest }} aria-live="polite" onClick=${() => move(1)}>
          <${Tiles} rung=${rungs[at]} label=${rungs[at].word} />
        </button>
        <footer>
          <button type="button" aria-disabled=${at === 0} onClick=${goBack}>Back</button>
          <p>${next ? next.ask : "That is the last word."}</p>
          <button type="button" class="primary" onClick=${next ? () => move(1) : onClose}>${next ? "Next" : "Done"}</button>
        </footer>
      <//>
    </div>`;
}
