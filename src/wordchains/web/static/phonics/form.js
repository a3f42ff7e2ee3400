// The form that orders sound chains: a stage, the spellings taught, and today's.

import { useAsking } from "../core/asking.js";
import { classes, html, useState } from "../core/html.js";
import { Check, Field, Form, Select, SPELLINGS, VERBATIM } from "../parts/field.js";
import { Status } from "../parts/notice.js";
import { Sources } from "../print/sources.js";
import { setLesson, setTaught, upTo } from "./lesson.js";

const CHANGES = { "": "Any sound", first: "The first", middle: "The middle", last: "The last" };
const SOUNDS = { 3: "Up to 3", 4: "Up to 4, with blends", 6: "Up to 6, with blends", "": "Choose for me" };
const counting = (from, to) => Array.from({ length: to - from + 1 }, (_, n) => String(from + n));
const MOVES = { ...Object.fromEntries(counting(2, 12).map((moves) => [moves, moves])), "": "Up to 8" };
const COMING = 14; // Today's spelling may be a new one, so this many that are not ticked are offered too.

export function LessonForm({ lesson, stages, onMake }) {
  const bound = (name) => ({ value: lesson[name], onValue: (value) => setLesson({ [name]: value }) });
  const set = ["change", "sounds", "moves"].filter((name) => lesson[name] !== "").length;
  return html`
    <${Form} class="card order lesson" aria-label="Sound chains to make" onSubmit=${onMake}>
      <${Sources} source="phonics" />
      <${Stage} lesson=${lesson} stages=${stages} />
      <details>
        <summary>Tick or untick spellings (${lesson.taught.length} taught)</summary>
        <${PastedTicks} />
        ${withOthers(stages, lesson.taught).map((stage) => html`<${Ticks} stage=${stage} taught=${lesson.taught} />`)}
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
          <${Select} label="Moves in a chain" choices=${MOVES} ...${bound("moves")} />
          <${Select} label="Words and accent" choices=${SPELLINGS} ...${bound("spelling")} />
        </div>
      </details>
    <//>`;
}

/** A stage only ticks boxes. It is shown for as long as the ticks are just its own. */
function Stage({ lesson: { taught, ownTicks }, stages }) {
  const isTicked = ({ name }) => String(upTo(name, stages).sort()) === String([...taught].sort());
  const stage = stages.find(isTicked)?.name ?? "";
  const titles = Object.fromEntries(stages.map(({ name, title }) => [name, title]));
  const choices = stage && !ownTicks ? titles : { "": "My own ticks", ...titles };
  function choose(name) {
    const own = stage ? ownTicks : taught.join(" ");
    setLesson({ taught: name ? upTo(name, stages).join(" ") : own, ownTicks: own });
  }
  return html`<${Select} label="Taught up to" choices=${choices} value=${stage} onValue=${choose} />`;
}

function PastedTicks() {
  const [[text, setText], reading] = [useState(""), useAsking()];
  const tick = () => reading.run(async (ask) => {
    const { ticks } = await ask("ui/stages", { taught: [text] });
    if (ticks.length) setTaught(ticks);
  });
  return html`
    <div class="pasted-ticks">
      <${Field} as="textarea" rows="2" ...${VERBATIM} label="Paste your scheme’s list" placeholder="Set 1: s, a, t, p, ow (as in town)" value=${text} onValue=${setText} />
      <button type="button" onClick=${tick}>Tick just these</button>
      <${Status} of=${reading} />
    </div>`;
}

const spellingsOf = (stages) => stages.flatMap(({ spellings }) => spellings);
const spoken = (name) => name.replace(":", " as in ");

/** A pasted list may have blends and rare spellings, which are in no stage. */
function withOthers(stages, taught) {
  const usual = spellingsOf(stages).map(({ name }) => name);
  const spellings = taught.filter((name) => !usual.includes(name)).map((name) => ({ name, letters: spoken(name) }));
  return spellings.length ? [...stages, { title: "Others from your list", spellings }] : stages;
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
  const all = spellingsOf(stages);
  const coming = all.filter(({ name }) => !taught.includes(name)).slice(0, COMING);
  const offered = all.filter((spelling) => taught.includes(spelling.name) || coming.includes(spelling));
  const key = (spelling) => html`
    <button type="button" class=${classes({ coming: coming.includes(spelling) })} aria-pressed=${spelling.name === focus}
      onClick=${() => setLesson({ focus: spelling.name === focus ? "" : spelling.name })}>
      <${Spelling} ...${spelling} />
    </button>`;
  return html`
    <fieldset class="today"><legend>Today’s spelling, if you have one</legend><div>${offered.map(key)}</div></fieldset>
    <${Field} label="Or type a spelling, blend or word family" placeholder="such as st or ang" maxlength="40" ...${VERBATIM}
      value=${spoken(focus)} onValue=${(typed) => setLesson({ focus: typed.trimStart() })} />`;
}

export const OwnChains = ({ text, onCheck, children }) => html`
  <${Form} class="card order own-chains" aria-label="Your own chains" onSubmit=${onCheck}>
    <${Field} as="textarea" rows="2" ...${VERBATIM} label="Or check your own chains, one on each line" placeholder="tip > Tim > him"
      value=${text} onValue=${(ownChains) => setLesson({ ownChains })} />
    <button>Check my chains</button>
    ${children}
  <//>`;
