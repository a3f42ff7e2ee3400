// The form that orders sound chains: a stage, the spellings taught, and today's.

import { html } from "../core/html.js";
import { Check, Form, Select, SPELLINGS } from "../parts/field.js";
import { Sources } from "../print/sources.js";
import { setLesson, setTaught, upTo } from "./lesson.js";

const CHANGES = { "": "Any sound", first: "The first", middle: "The middle", last: "The last" };
const SOUNDS = { 3: "Up to 3", 4: "Up to 4", "": "Any number" };
const counting = (from, to) => Array.from({ length: to - from + 1 }, (_, n) => String(from + n));

export function LessonForm({ lesson, stages, onMake }) {
  const bound = (name) => ({ value: lesson[name], onValue: (value) => setLesson({ [name]: value }) });
  const isSet = (name) => (name === "moves" ? lesson.moves !== "8" : lesson[name] !== "");
  const set = ["change", "sounds", "moves"].filter(isSet).length;
  return html`
    <${Form} class="card order lesson" aria-label="Sound chains to make" onSubmit=${onMake}>
      <${Sources} source="phonics" />
      <${Stage} taught=${lesson.taught} stages=${stages} />
      <details>
        <summary>Tick or untick spellings (${lesson.taught.length} taught)</summary>
        ${stages.map((stage) => html`<${Ticks} stage=${stage} taught=${lesson.taught} />`)}
      </details>
      <${Today} lesson=${lesson} stages=${stages} />
      <div class="basics">
        <${Select} label="Chains" choices=${counting(1, 12)} ...${bound("number")} />
        <button class="primary">Make chains</button>
      </div>
      <details>
        <summary>More choices${set > 0 && ` (${set} set)`}</summary>
        <div class="fields">
          <${Select} label="Sound to change" choices=${CHANGES} ...${bound("change")} />
          <${Select} label="Sounds in a word" choices=${SOUNDS} ...${bound("sounds")} />
          <${Select} label="Moves in a chain" choices=${counting(2, 12)} ...${bound("moves")} />
          <${Select} label="Words and accent" choices=${SPELLINGS} ...${bound("spelling")} />
        </div>
      </details>
    <//>`;
}

/** A stage only ticks boxes. It is shown for as long as the ticks are just its own. */
function Stage({ taught, stages }) {
  const isTicked = ({ name }) => String(upTo(name, stages).sort()) === String([...taught].sort());
  const stage = stages.find(isTicked)?.name ?? "";
  const titles = Object.fromEntries(stages.map(({ name, title }) => [name, title]));
  const choices = stage ? titles : { "": "My own ticks", ...titles };
  return html`<${Select} label="Taught up to" choices=${choices} value=${stage} onValue=${(name) => name && setTaught(upTo(name, stages))} />`;
}

const Spelling = ({ letters, example }) => html`<b>${letters}</b>${" "}<small>${example}</small>`;

function Ticks({ stage, taught }) {
  const tick = (name) => (isOn) => setTaught([...taught.filter((other) => other !== name), ...(isOn ? [name] : [])]);
  return html`
    <fieldset class="spellings">
      <legend>${stage.title}</legend>
      ${stage.spellings.map((spelling) => html`
        <${Check} label=${html`<span><${Spelling} ...${spelling} /></span>`} checked=${taught.includes(spelling.name)} onValue=${tick(spelling.name)} />`)}
    </fieldset>`;
}

function Today({ lesson: { taught, focus }, stages }) {
  const known = stages.flatMap(({ spellings }) => spellings).filter(({ name }) => taught.includes(name));
  const key = (spelling) => html`
    <button type="button" aria-pressed=${spelling.name === focus} onClick=${() => setLesson({ focus: spelling.name === focus ? "" : spelling.name })}>
      <${Spelling} ...${spelling} />
    </button>`;
  return html`<fieldset class="today"><legend>Today’s spelling, if you have one</legend><div>${known.map(key)}</div></fieldset>`;
}
