// The form that orders puzzles. Three choices are in sight, and the rest a step away.

import { useAsking } from "../core/asking.js";
import { html } from "../core/html.js";
import { forgetPasted, keepPasted } from "../core/pasted.js";
import { Check, Field, Form, LEVELS, Select, SPELLINGS, VERBATIM } from "../parts/field.js";
import { menuOf } from "../parts/lists.js";
import { Status } from "../parts/notice.js";
import { Paste } from "../parts/paste.js";
import { KeptWords, TypedWords } from "../parts/taken.js";
import { setOrder } from "./draft.js";
import { FileButton } from "./files.js";
import { IN_SIGHT, OWN_LIST, PUNCTUATED, usual } from "./order.js";
import { Sources } from "./sources.js";

const FOR_CLASSES = ["age7", "age10", "common", "standard", "served"];
const MOVES = { "": "Choose for me", "2-3": "2 or 3", "3-4": "3 or 4", "4-6": "4 to 6", "6-8": "6 to 8", "2-8": "2 to 8" };
const LENGTHS = { 3: "3", 4: "4", 5: "5", 6: "6", 7: "7", "": "Choose for me" };

export function OrderForm({ order, settings, onMake }) {
  const { source, words } = order.values;
  const bound = (name) => ({ value: order.values[name] ?? "", onValue: (value) => setOrder({ [name]: value }) });
  const ticked = (name) => ({ checked: Boolean(order.values[name]), onValue: bound(name).onValue });
  const shared = { order, settings, source, bound, ticked };
  const lists = menuOf([...FOR_CLASSES, words].filter((name) => settings.lists.includes(name)), settings);
  const numbers = Array.from({ length: settings.print.max_puzzles }, (_, n) => String(n + 1));
  return html`
    <${Form} class="card order" aria-label="Puzzles to make" onSubmit=${onMake}>
      <${Sources} source=${source} />
      ${source === "week" && html`<${Week} ...${shared} />`}
      ${source === "own" && html`
        <${Field} as="textarea" rows="3" dir="auto" ...${VERBATIM} ...${bound("pairs")}
          label="Your puzzles, one on each line" placeholder=${"head tail\ncat cot cog dog"}
          help="Type the first and last words, and we find the way. Or type every word of the chain." />`}
      <div class="basics">
        <${Select} class="wide" label="Words" choices=${{ ...lists, [OWN_LIST]: "A list of my own" }} ...${bound("words")} />
        ${source !== "own" && html`<${Select} label="Level" choices=${{ ...LEVELS, "": "Any" }} ...${bound("difficulty")} />`}
        ${source === "any" && html`<${Select} label="Puzzles" choices=${numbers} ...${bound("number")} />`}
        <button class="primary">Make puzzles</button>
      </div>
      ${words === OWN_LIST && html`
        <${Paste} use="print" label="Every word that the puzzles may use" settings=${settings} />
        <${KeptWords} use="print" />`}
      <details>
        <summary>More choices${changedAmong(order.values, source, settings)}</summary>
        <${MoreChoices} ...${shared} />
      </details>
    <//>`;
}

function Week({ order: { weekFile, values }, settings, bound }) {
  const reading = useAsking();
  if (weekFile) {
    return html`
      <${KeptWords} use="week" />
      <div class="beside"><button type="button" onClick=${() => forgetPasted("week")}>Type words instead</button></div>`;
  }
  return html`
    <${Field} as="textarea" rows="3" dir="auto" ...${VERBATIM} ...${bound("week")}
      label="Type or paste your words" placeholder="frog, pond, rain, boat" />
    <${TypedWords} text=${values.week} edits=${{ ...values.week_edits, ...PUNCTUATED }} onEdits=${bound("week_edits").onValue} />
    <div class="beside">
      <p class="aside">Every word gets a place on the sheet.</p>
      <${FileButton} onFile=${(file) => reading.run((ask) => keepPasted(ask, "week", file, settings, PUNCTUATED))}>Use a file<//>
    </div>
    <${Status} of=${reading} />`;
}

/** So that a choice out of sight is not forgotten. */
function changedAmong(values, source, settings) {
  const names = IN_SIGHT[source].filter((name) => !["difficulty", "number"].includes(name));
  const count = names.filter((name) => (values[name] || null) !== (usual(settings)[name] || null)).length;
  return count ? ` (${count} set)` : "";
}

function MoreChoices({ settings, source, bound, ticked }) {
  const has = (name) => IN_SIGHT[source].includes(name);
  const offered = String(bound("moves").value); // An offer may have set another range.
  const moves = { ...MOVES, [offered]: MOVES[offered] ?? offered.replace("-", " to ") };
  const themes = { "": "None", ...settings.print.themes };
  return html`
    <div class="fields">
      ${has("theme") && html`<${Select} class="english-only" label="Theme" choices=${themes} ...${bound("theme")} />`}
      ${has("length") && html`<${Select} label="Letters in a word" choices=${LENGTHS} ...${bound("length")} />`}
      ${has("moves") && html`<${Select} label="Moves in a puzzle" choices=${moves} ...${bound("moves")} />`}
      <${Select} class="english-only" label="Spelling" choices=${SPELLINGS} ...${bound("spelling")} />
      ${has("goal") && html`<${Field} label="End every puzzle on" maxlength="60" ...${VERBATIM} ...${bound("goal")} />`}
      <${Field} label="Words to leave out" maxlength="500" ...${VERBATIM} ...${bound("avoid")} />
    </div>
    <div class="ticks">
      <${Check} label="A move may add or drop a letter" ...${ticked("add_drop")} />
      <${Check} label="A move may rearrange the letters" ...${ticked("anagram")} />
      ${has("unique") && html`<${Check} label="Only puzzles with one answer" ...${ticked("unique")} />`}
      ${has("accept") && html`<${Check} label="Allow puzzles that harder words could shorten" ...${ticked("accept")} />`}
      ${has("any_ends") && html`<${Check} label="Allow my words that are not in the dictionary" ...${ticked("any_ends")} />`}
    </div>`;
}
