// Where a person pastes a word list or chooses its file, and what came of reading it.

import { useAsking } from "../core/asking.js";
import { html, useLayoutEffect, useRef, useState } from "../core/html.js";
import { keepPasted, textOf, usePasted } from "../core/pasted.js";
import { Field, VERBATIM } from "./field.js";
import { Status } from "./notice.js";
import { isRevisionOf, summaryOf } from "./taken.js";

const helpFor = ({ excel }) => `One word a line, or with commas between. A file can be text, CSV${excel ? ", JSON or Excel" : " or JSON"}.`;

/** `use` is as in core/pasted.js. The box begins with the text that is kept for it. `onList` hears of each list that was read. */
export function Paste({ use, label, settings, onList }) {
  const [text, setText] = useState("");
  const [asking, chooser] = [useAsking(), useRef()];
  const kept = usePasted(use);
  useLayoutEffect(() => {
    if (kept) textOf(kept).then((old = "") => setText((typed) => typed || old));
  }, []);
  const read = (given, edits) => asking.run(async (ask) => {
    const list = await keepPasted(ask, use, given, settings, edits);
    onList?.(list);
  });
  async function readText() {
    const old = kept && (await textOf(kept));
    const { added, removed } = (old && isRevisionOf(old, text) && kept.edits) || {};
    read(text, { added, removed });
  }
  function readChosen({ target }) {
    if (target.files.length) read(target.files[0]);
    target.value = ""; // So that the same file can be chosen again, once it is mended.
  }
  return html`
    <div class="paste">
      <${Field} as="textarea" rows="5" dir="auto" label=${label} value=${text} onValue=${setText} ...${VERBATIM}
        help=${kept?.title ? `They will take the place of ${kept.title}.` : helpFor(settings)} />
      <div class="actions">
        <button type="button" class="primary" onClick=${readText}>Use these words</button>
        <button type="button" onClick=${() => chooser.current.click()}>Choose a file</button>
        <input ref=${chooser} type="file" hidden onChange=${readChosen} />
      </div>
      <${Status} of=${asking} />
    </div>`;
}

/** How many words a pasted list has, and whatever was guessed or skipped in reading it. */
export const Reading = ({ list }) => html`<p class="aside">${summaryOf(list)}</p>`;
