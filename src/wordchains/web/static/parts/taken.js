// The words that were taken from a person's list, and those that were left. A tap moves a word from
// one to the other. A week's words are tapped where they stand in the text. A long list has only its
// count and notes. A table has a choice of column too.
//
//   <${TypedWords} text=${text} edits=${edits} onEdits=${setEdits} />   // Under a text box.
//   <${KeptWords} use="week" />                                         // For a list of core/pasted.js.

import { useAnswer, useAsking } from "../core/asking.js";
import { html, useLayoutEffect, useRef, useState } from "../core/html.js";
import { editPasted, usePasted } from "../core/pasted.js";
import { counted } from "../core/wording.js";
import { Select } from "./field.js";
import { Status } from "./notice.js";

const PAUSE = 300; // Milliseconds without typing, before the text is read.
const FEW = 12; // Of the words left, only so many are shown until the rest are asked for.

/** The caller keeps `edits`, and sends them with the text. See `Edits` in web/own_list.py. */
export function TypedWords({ text, edits = {}, onEdits }) {
  const lastText = useRef(text);
  const asking = useAnswer(async (ask) => {
    const isTyping = text !== lastText.current;
    if (isTyping && !isRevisionOf(lastText.current, text)) onEdits({});
    lastText.current = text;
    if (isTyping) await new Promise((resolve) => setTimeout(resolve, PAUSE));
    return text.trim() ? ask("ui/list", { text, edits, preview: true }) : null;
  }, [text, JSON.stringify(edits)]);
  const { answer: list, refusal } = asking;
  useLayoutEffect(() => {
    if (list === undefined && !refusal) return;
    const lasting = stillOfUse(edits, list);
    if (JSON.stringify(lasting) !== JSON.stringify(edits)) onEdits(lasting);
  }, [list, refusal]);
  return html`
    ${list && html`<${Taken} list=${list} edits=${edits} onEdits=${onEdits} />`}
    ${refusal && !refusal.isPassing && html`<p class="aside" role="status">${refusal.message}</p>`}`;
}

/** Does the new text keep most of the old one's words? Only then do the edits outlast the change. */
export function isRevisionOf(old, text) {
  const [before, after] = [old, text].map((each) => each.match(/\p{L}+/gu) ?? []);
  const kept = new Set(after);
  return 2 * before.filter((word) => kept.has(word)).length >= before.length;
}

/** The edits, less any about a word or a column that the text no longer has. */
function stillOfUse(edits, list) {
  const lasting = { ...edits };
  const among = (words, shown) => words.filter((word) => shown?.some((other) => other.toLowerCase() === word.toLowerCase()));
  if (edits.removed) lasting.removed = among(edits.removed, list?.left);
  if (edits.added) lasting.added = among(edits.added, list?.taken);
  if (!list?.pieces.length) delete lasting.none;
  if (!list?.columns.length) delete lasting.column;
  return lasting;
}

/** An edit gives the list a new name, which `onList` hears. If `folded`, its words are a tap away. */
export function KeptWords({ use, onList, folded }) {
  const [list, asking] = [usePasted(use), useAsking()];
  const [pending, setPending] = useState(null); // So that a second tap does not undo the first.
  const source = useRef({}).current; // Undo stops at a list that came from elsewhere than an edit.
  if (source.name !== list?.name && !asking.busy) source.first = list?.name;
  source.name = list?.name;
  function edit(edits) {
    setPending(edits);
    asking.run(async (ask) => {
      const edited = await editPasted(ask, use, edits);
      onList?.(edited);
    });
  }
  return list && html`
    <${Taken} key=${source.first} folded=${folded} list=${list} edits=${(asking.busy ? pending : list.edits) ?? {}} onEdits=${edit} />
    <${Status} of=${asking} />`;
}

function Taken({ list, edits, onEdits, folded }) {
  const [isOpened, setOpened] = useState(false);
  const isFolded = folded && !isOpened && (list.taken || list.columns?.length > 0);
  const { taken, left = [], unfit = [], pieces = [], columns = [] } = isFolded ? {} : list;
  const [past, setPast] = useState([]);
  const [showsAll, setShowsAll] = useState(false);
  const box = useRef();

  function edit(changes) {
    setOpened(true);
    setPast([...past, edits]);
    onEdits({ ...edits, ...changes });
  }
  function open() {
    box.current.focus({ preventScroll: true });
    setOpened(true);
  }
  function undo() {
    box.current.focus({ preventScroll: true });
    setPast(past.slice(0, -1));
    onEdits(past.at(-1));
  }
  /** Move a word into one of the edits' two lists, or else out of the other. */
  function move(word, into, outOf) {
    const others = edits[outOf]?.filter((other) => other.toLowerCase() !== word.toLowerCase()) ?? [];
    if (others.length < edits[outOf]?.length) edit({ [outOf]: others });
    else edit({ [into]: [...(edits[into] ?? []), word] });
  }
  const leaving = (act) => () => {
    box.current.focus({ preventScroll: true }); // Its button is about to go.
    act();
  };
  const chip = (word, action, sign, onClick) => html`
    <button key=${word} type="button" aria-label="${action} ${word}" onClick=${leaving(onClick)}><bdi>${word}</bdi> <span aria-hidden="true">${sign}</span></button>`;
  const removable = (word) => chip(word, "Remove", "✕", () => move(word, "removed", "added"));
  const addable = (word) => chip(word, "Add", "+", () => move(word, "added", "removed"));
  function inText(piece, at) {
    if (at % 2 === 0) return piece;
    const word = taken?.find((other) => other.toLowerCase() === piece.toLowerCase());
    const toggle = () => (word ? move(word, "removed", "added") : move(piece, "added", "removed"));
    return html`<button type="button" aria-pressed=${Boolean(word)} onClick=${toggle}>${piece}</button>`;
  }
  const shown = showsAll ? left : left.slice(0, FEW);

  return html`
    <div ref=${box} class="taken" tabindex="-1">
      <header>
        <p class="aside" role="status">${summaryOf(list)}</p>
        ${isFolded && html`<button type="button" class="quiet" onClick=${open}>Show words</button>`}
        ${past.length > 0 && html`<button type="button" class="quiet" aria-label="Undo the change to your words" onClick=${undo}>Undo</button>`}
      </header>
      ${columns.length > 0 && html`
        <${Select} label="Take the words from" choices=${Object.fromEntries(columns)} value=${list.column}
          onValue=${(column) => edit({ column, removed: [], added: [] })} />`}
      ${pieces.length > 0 && html`
        <header>
          <p class="aside">Tap a word to take it, or to leave it.</p>
          <button type="button" class="quiet" onClick=${() => edit({ none: true, added: [], removed: [] })}>Take none</button>
        </header>
        <div class="in-text" dir="auto" role="group" aria-label="Your text">${pieces.map(inText)}</div>`}
      ${taken?.length > 0 && html`<div class="words" role="group" aria-label="Words taken">${taken.map(removable)}</div>`}
      ${left.length > 0 && !pieces.length && html`
        <div class="words left" role="group" aria-label="Words left out">
          <span class="aside">Left out:</span>
          ${shown.map(addable)}
          ${shown.length < left.length && html`<button type="button" class="quiet" onClick=${() => setShowsAll(true)}>${left.length - FEW} more</button>`}
        </div>`}
      ${unfit.length > 0 && html`<p class="aside">Left out, as not just letters: ${unfit.slice(0, FEW).join(", ")}${unfit.length > FEW ? ", …" : "."}</p>`}
    </div>`;
}

/** How many words a list has, and whatever was guessed or skipped in reading it. */
export function summaryOf({ title, size, notes, isUnsaved }) {
  const warning = isUnsaved ? ["This browser could not save the list, so it lasts only as long as this tab."] : [];
  return [`${title || "Your list"} has ${counted(size, "word")}.`, ...notes, ...warning].join(" ");
}
