// The on-screen keyboard. Its rows are the list's alphabet, from the app.

import { classes, html } from "../core/html.js";

/** For a control that must leave the focus in the word, or Enter would press it again. */
export const KEEPS_FOCUS = { type: "button", onMouseDown: (event) => event.preventDefault() };

export function Keys({ rows, draft, onEnter }) {
  const key = ({ letter, capital }) =>
    html`<button ...${KEEPS_FOCUS} aria-label=${letter} onClick=${() => draft.type(letter)}>${capital}</button>`;
  const last = html`
    <button ...${KEEPS_FOCUS} class="wide enter" onClick=${onEnter}>Enter</button>
    ${rows.at(-1)?.map(key)}
    <button ...${KEEPS_FOCUS} class="wide" aria-label="Delete" onClick=${draft.erase}>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6" /></svg>
    </button>`;
  return html`
    <div class=${classes({ keys: true, crowded: rows.length > 3 })} role="group" aria-label="Keyboard">
      ${rows.slice(0, -1).map((row) => html`<div>${row.map(key)}</div>`)}
      <div>${last}</div>
    </div>`;
}
