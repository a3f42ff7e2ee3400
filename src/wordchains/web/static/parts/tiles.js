// Words as tiles. A `rung` comes from the app (words/rungs.py), which alone splits a word into letters.

import { classes, html } from "../core/html.js";
import { counted } from "../core/wording.js";

/** A screen reader hears the word and what changed, not loose letters. `hinted` counts from 0. */
export function Tiles({ rung, onClick, hinted, label }) {
  const { word, letters, changed = [], matching = [] } = rung;
  const news = changed.map((at) => `, letter ${at + 1} changed`).join("");
  const matches = matching.length ? `, ${counted(matching.length, "letter")} in place` : "";
  const role = onClick ? { type: "button", onClick } : { role: "img" };
  const marks = (at) =>
    classes({ tile: true, changed: changed.includes(at), matching: matching.includes(at), hinted: at === hinted });
  return html`
    <${onClick ? "button" : "div"} class="tiles" dir="auto" style=${{ "--letters": letters.length }}
      aria-label=${label ?? word + news + matches} ...${role}>
      ${letters.map((letter, at) => html`<span class=${marks(at)}>${letter}</span>`)}
    <//>`;
}

/** Its children are `li`s, each with Tiles and whatever stands beside them. */
export const Ladder = ({ label, children }) => html`<ol class="ladder" aria-label=${label}>${children}</ol>`;
