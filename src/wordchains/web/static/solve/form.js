// The form. What is typed stays in it until that part of the question itself changes.

import { html, useLayoutEffect, useRef, useState } from "../core/html.js";
import { Check, Field, Form, VERBATIM } from "../parts/field.js";
import { ListMenu } from "./lists.js";
import { wordsIn } from "./question.js";

const draftOf = ({ start, goal, via, avoid }) => ({ start, goal, via: via.join(", "), avoid: avoid.join(", ") });

/** `example` is a pair to show in the empty fields. `onAsk` hears what to change in the question. */
export function QuestionForm({ question, settings, example = [], onAsk, onSolve }) {
  const [draft, setDraft] = useDraft(draftOf(question));

  /** Whatever is asked takes in all that is typed, so that no choice undoes another. */
  function ask(choice) {
    const ends = { start: draft.start.trim(), goal: draft.goal.trim() };
    const isSamePair = ends.start === question.start && ends.goal === question.goal; // Or a new slip would pass.
    onAsk({ ...ends, any_ends: question.any_ends && isSamePair, via: wordsIn(draft.via), avoid: wordsIn(draft.avoid), ...choice });
  }
  function solve() {
    ask();
    onSolve();
  }
  const text = (name) => ({ value: draft[name], onValue: (value) => setDraft((old) => ({ ...old, [name]: value })), dir: "auto", ...VERBATIM });
  const rule = (name) => ({ checked: question[name], onValue: (value) => ask({ [name]: value }) });

  return html`
    <${Form} class="card question" onSubmit=${solve}>
      <div class="pair">
        <${Field} class="word" label="Start" placeholder=${example[0]} ...${text("start")} />
        <${Field} class="word" label="Goal" placeholder=${example[1]} ...${text("goal")} />
        <${ListMenu} words=${question.words} settings=${settings} onWords=${(words) => ask({ words })} />
        <button class="primary">Solve</button>
      </div>
      <details>
        <summary>Go through, avoid, other moves</summary>
        <div class="conditions">
          <${Field} label="Go through these words, in order" ...${text("via")} />
          <${Field} label="Avoid these words" ...${text("avoid")} />
          <${Check} label="Add or drop a letter" ...${rule("add_drop")} />
          <${Check} label="Rearrange the letters" ...${rule("anagram")} />
        </div>
      </details>
    <//>`;
}

function useDraft(asked) {
  const [draft, setDraft] = useState(asked);
  const last = useRef(asked);
  useLayoutEffect(() => {
    const changes = Object.entries(asked).filter(([name, value]) => value !== last.current[name]);
    last.current = asked;
    setDraft((old) => ({ ...old, ...Object.fromEntries(changes) }));
  }, Object.values(asked));
  return [draft, setDraft];
}
