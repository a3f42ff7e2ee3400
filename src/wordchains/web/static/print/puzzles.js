// The puzzles and spellings, with their answers and the clues to edit.

import { useAsking } from "../core/asking.js";
import { html, useLayoutEffect } from "../core/html.js";
import { Whisper } from "../parts/notice.js";
import { Ladder, Tiles } from "../parts/tiles.js";
import { changing, currentDraft, removeSpelling, replacePuzzle, setClue, setOrder, setSpellingClue } from "./draft.js";
import { Outcome } from "./outcome.js";
import { isOfWeek, nameOf, spellingsOf, unclued } from "./pack.js";

/** The second click of a double click lands on whatever has moved up into the first one's place. */
const once = (act) => (event) => event.detail < 2 && act();

/** `layout` may be missing, or of an earlier draft. Until it knows a word, the word has no tiles. */
export function Puzzles({ pack, layout, ...shared }) {
  const answers = new Map(layout?.key.flat().map((answer) => [answer.rows.map(({ word }) => word).join(" "), answer]));
  const card = (puzzle, at) => html`
    <${Puzzle} puzzle=${puzzle} at=${at} answer=${answers.get(nameOf(puzzle))} ofWeek=${isOfWeek(pack)} ...${shared} />`;
  return html`
    <h2>Clues and answers</h2>
    ${pack.puzzles.map(card)}
    ${spellingsOf(pack).length > 0 && html`<${Spellings} spellings=${pack.spellings} settings=${shared.settings} />`}`;
}

function Puzzle({ puzzle, at, answer, ofWeek, order, settings }) {
  const replacing = useAsking();
  const replace = (more) => replacing.run(changing(async (ask) => {
    const request = order.request(order.ofSheet(), unclued(currentDraft().pack));
    const made = await ask("ui/replace", { ...request, pairs: request.pairs && [nameOf(puzzle)], at, ...more });
    replacePuzzle(puzzle, at, made.pack);
    return { news: made.news, of: made.pack.puzzles.map(nameOf)[0] };
  }));
  useLayoutEffect(() => {
    if (!replacing.busy && replacing.answer?.of !== nameOf(puzzle)) replacing.clear(); // It was about another puzzle.
  }, [nameOf(puzzle)]);
  function takeOffer(changes) {
    setOrder(changes);
    replace();
  }
  function type(blank, text) {
    replacing.clear(); // Whoever writes a clue for a puzzle means to keep it.
    setClue(puzzle, at, blank, text);
  }
  function remove() {
    replacing.clear();
    if (ofWeek) replace({ remove: true }); // The week's words must stay on the sheet.
    else replacePuzzle(puzzle, at, { puzzles: [] });
  }
  const row = (word, step) => html`
    <li>
      ${answer ? html`<${Tiles} rung=${answer.rows[step]} />` : html`<b class="untiled">${word}</b>`}
      ${step > 0 && step < puzzle.chain.length - 1 && html`
        <${Clue} word=${word} clue=${puzzle.clues[step - 1]} onClue=${(text) => type(step - 1, text)} settings=${settings} />`}
    </li>`;
  return html`
    <section class="card puzzle">
      <header>
        <h3>${at + 1}. <bdi>${puzzle.start}</bdi> to <bdi>${puzzle.goal}</bdi></h3>
        <button type="button" aria-label="Replace puzzle ${at + 1}" onClick=${() => replace()}>Replace</button>
        <button type="button" class="quiet" aria-label="Remove puzzle ${at + 1}" onClick=${once(remove)}>✕</button>
      </header>
      <p class="aside">${[puzzle.theme, answer?.label, !ofWeek && puzzle.difficulty].filter(Boolean).join(" · ")}</p>
      <${Outcome} of=${replacing} onOffer=${takeOffer}>
        ${replacing.answer?.of === nameOf(puzzle) && html`<${Whisper}>${replacing.answer.news}<//>`}
      <//>
      <${Ladder} label="Answer">${puzzle.chain.map(row)}<//>
    </section>`;
}

function Spellings({ spellings, settings }) {
  const row = ({ word, clue }) => html`
    <li key=${word}>
      <b><bdi>${word}</bdi></b>
      <${Clue} word=${word} clue=${clue} onClue=${(text) => setSpellingClue(word, text)} settings=${settings} />
      <button type="button" class="quiet" aria-label="Take ${word} off the sheet" onClick=${once(() => removeSpelling(word))}>✕</button>
    </li>`;
  return html`
    <section class="card spellings">
      <h3>Words to spell</h3>
      <p class="aside">These are on no ladder. Each gets a row of boxes and its clue.</p>
      <ul>${spellings.map(row)}</ul>
    </section>`;
}

/** An unseen copy of the text makes the box as tall as it needs to be, in any browser. */
const Clue = ({ word, clue, onClue, settings }) => html`
  <div class="clue" data-copy="${clue} ">
    <textarea rows="1" dir="auto" maxlength=${settings.print.max_clue} aria-label="Clue for ${word}"
      value=${clue} onInput=${(event) => onClue(event.target.value)} />
  </div>`;
