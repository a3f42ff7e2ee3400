// The word being typed. It lives in a real input, so that every way of typing works, and is shown
// as tiles over it. Unless the letters are plain, the app splits it. If that is slow, the
// input itself shows.

import { useAnswer } from "../core/asking.js";
import { classes, html, useEffect, useRef, useState } from "../core/html.js";
import { Form, VERBATIM } from "../parts/field.js";
import { capitalsOf, normal } from "./judge.js";
import { listOf } from "./puzzles.js";

const EMPTY = { text: "", before: "", letters: [], caret: 0, erased: "" };

/** The draft, and what the keys can do to it. `before` is the text before the caret. */
export function useDraft(puzzle, isPlain) {
  const input = useRef();
  const [{ text, before }, setTyped] = useState(EMPTY);
  const atOnce = isPlain || !text ? spelledPlainly(text, before) : null;
  const { answer } = useAnswer(
    async (ask) => atOnce ?? { ...(await ask("ui/letters", { ...listOf(puzzle), text, before })), text, before },
    [text, before],
  );
  const spelled = atOnce ?? answer ?? EMPTY;

  function look() {
    const { value, selectionStart } = input.current;
    setTyped({ text: value, before: value.slice(0, selectionStart) });
  }

  function put(piece, from = input.current.selectionStart, to = input.current.selectionEnd) {
    input.current.setRangeText(piece, from, to, "end");
    look();
  }

  function erase() {
    const { value, selectionStart, selectionEnd } = input.current;
    const start = value.slice(0, selectionStart);
    if (selectionStart < selectionEnd) put("");
    else put(start === spelled.before ? spelled.erased : start.replace(/.$/u, ""), 0);
  }

  return {
    input,
    spelled,
    isBehind: spelled.text !== text,
    look,
    erase,
    type: (letter) => put(letter),
    text: () => input.current?.value ?? "",
    replace: (whole) => input.current && put(whole, 0, input.current.value.length),
    focus: () => input.current?.focus({ preventScroll: true }),
  };
}

/** What ui/letters would answer, where each character is a letter. */
function spelledPlainly(text, before) {
  const lettersBefore = [...normal(before)];
  return { text, before, letters: capitalsOf(normal(text)), caret: lettersBefore.length, erased: lettersBefore.slice(0, -1).join("") };
}

/** `length` is how many tiles to offer. Without `hasKeys`, the device's own keyboard is wanted. */
export function Draft({ draft, length, hasKeys, onSubmit }) {
  const { input, spelled, isBehind, look, focus } = draft;
  const { letters, caret } = spelled;
  const slots = Math.max(length, letters.length);
  const marks = (at) => classes({ tile: true, filled: at < letters.length, caret: at === caret, "caret-after": at === slots - 1 && caret === slots });
  const toEnd = () => draft.replace(draft.text()); // The text under the tiles is not where they are.
  useEffect(() => {
    const catchTyping = (event) => isMeantForWord(event) && focus();
    addEventListener("keydown", catchTyping);
    return () => removeEventListener("keydown", catchTyping);
  }, []);
  return html`
    <${Form} class=${classes({ draft: true, behind: isBehind })} onSubmit=${onSubmit}>
      <div class="tiles" dir="auto" aria-hidden="true" style=${{ "--letters": slots }}>
        ${Array.from({ length: slots }, (_, at) => html`<span class=${marks(at)}>${letters[at]}</span>`)}
      </div>
      <input ref=${input} aria-label="Next word" dir="auto" maxlength="256" enterkeyhint="go" ...${VERBATIM}
        inputmode=${hasKeys ? "none" : "text"} onInput=${look} onKeyUp=${look} onClick=${toEnd} />
    <//>`;
}

/** Is this key, pressed outside any field, part of a word? AltGr is Control and Alt together. */
function isMeantForWord({ key, target, ctrlKey, altKey, metaKey }) {
  if (metaKey || (ctrlKey && !altKey) || target.closest("input, select, textarea, dialog")) return false;
  if (key === "Enter") return target === document.body;
  return /^(\S|Backspace|Dead|Process)$/u.test(key);
}
