// An answer: the best chain with its meanings, beside the picture of them all.

import { html, useState } from "../core/html.js";
import { counted } from "../core/wording.js";
import { Ladder, Tiles } from "../parts/tiles.js";
import { WordDialog } from "../parts/word.js";
import { Picture } from "../picture/picture.js";
import { Others } from "./others.js";

/** `question` is the one that this answers. `owned` says whose a pasted list is, and `onAsk` hears what to change. */
export function Answer({ answer, question, owned, onAsk }) {
  const { rungs, meanings, via, terms, notes, picture } = answer;
  const [opened, setOpened] = useState(null);
  const best = rungs.map((rung) => rung.word);
  const moves = best.length - 1;
  const list = { words: question.words };

  function actions(word, at) {
    if (at === 0 || at === moves || via.includes(word)) return null;
    const earlier = via.filter((other) => best.indexOf(other) < at).length;
    return html`
      <button type="button" onClick=${() => onAsk({ via: [...via.slice(0, earlier), word, ...via.slice(earlier)] })}>Go through it</button>
      <button type="button" onClick=${() => onAsk({ avoid: [...question.avoid, word] })}>Avoid it</button>`;
  }

  const row = (rung, at) => html`
    <li>
      <${Tiles} rung=${rung} onClick=${() => setOpened(at)} />
      ${meanings[at] && html`<span class="meaning" dir="auto" onClick=${() => setOpened(at)}>${meanings[at]}</span>`}
    </li>`;
  return html`
    <section class="card best-chain">
      <h2>${counted(moves, "move")}</h2>
      <p class="aside">${[`The shortest chain ${owned(terms)}.`, ...notes].join(" ")}</p>
      <${Ladder} label="The best chain">${rungs.map(row)}<//>
      <${Others} question=${question} onAsk=${onAsk} />
    </section>
    <${Picture} picture=${picture} terms=${owned(terms)} list=${list} actions=${actions} />
    ${opened !== null && html`
      <${WordDialog} word=${best[opened]} list=${list} onClose=${() => setOpened(null)}>${actions(best[opened], opened)}<//>`}`;
}
