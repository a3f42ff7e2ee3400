// The switch at the top of Print's form: where the puzzles come from, or else Phonics.

import { html, useLayoutEffect, useRef } from "../core/html.js";
import { setLesson } from "../phonics/lesson.js";
import { setOrder } from "./draft.js";

const SOURCES = { any: "Choose for me", week: "This week’s words", own: "My own puzzles", phonics: "Phonics" };

let wasInUse = false; // Phonics has a form of its own, whose switch must take over the focus.

export function Sources({ source }) {
  const group = useRef();
  useLayoutEffect(() => {
    if (wasInUse) group.current.querySelector(":checked")?.focus({ preventScroll: true });
    wasInUse = false;
  }, [source]);
  function choose(name) {
    wasInUse = true;
    if (name !== "phonics") setOrder({ source: name });
    if ([name, source].includes("phonics")) setLesson({ open: name === "phonics" });
  }
  return html`
    <fieldset ref=${group} class="sources">
      <legend class="unseen">Where the puzzles come from</legend>
      ${Object.entries(SOURCES).map(([name, label]) => html`
        <label class=${name === "phonics" && "english-only"}><input type="radio" name="source" checked=${name === source} onChange=${() => choose(name)} />${label}</label>`)}
    </fieldset>`;
}
