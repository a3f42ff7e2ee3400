// The controls for how the sheet looks.

import { html } from "../core/html.js";
import { Check, Field, Select } from "../parts/field.js";
import { setStyle } from "./draft.js";

export const PAPERS = { a4: "A4", letter: "Letter" };

export function Style({ draft, usualTitle, settings: { print: limits } }) {
  const bound = (name) => ({ value: draft[name], onValue: (value) => setStyle({ [name]: value }) });
  const ticked = (name) => ({ checked: draft[name], onValue: bound(name).onValue });
  return html`
    <div class="titled">
      <${Field} label="Title" dir="auto" placeholder=${usualTitle} maxlength=${limits.max_title} ...${bound("title")} />
      <${Select} label="Paper" choices=${PAPERS} ...${bound("paper")} />
    </div>
    <div class="ticks">
      <${Check} label="Clues" ...${ticked("clues")} />
      <${Check} label="Steps" title="Such as “Change the first letter.”" ...${ticked("steps")} />
      <${Check} label="Word bank" ...${ticked("word_bank")} />
      <${Check} label="Lower case" ...${ticked("lower_case")} />
      <${Check} label="Large print" ...${ticked("large")} />
      <${Check} label="Name and date" ...${ticked("name")} />
    </div>
    <details>
      <summary>Your own instructions${draft.instructions.trim() && " (set)"}</summary>
      <${Field} as="textarea" rows="3" dir="auto" label="Instructions" maxlength=${limits.max_instructions} ...${bound("instructions")}
        help="In any language. The pupils’ pages then have no English labels." />
    </details>`;
}
