// An answer: the best chain with its meanings, beside the picture of them all.

import { useAnswer } from "../core/asking.js";
import { html, useState } from "../core/html.js";
import { counted } from "../core/wording.js";
import { useKinds } from "../parts/lists.js";
import { Ladder, Tiles } from "../parts/tiles.js";
import { WordDialog } from "../parts/word.js";
import { Picture } from "../picture/picture.js";

/** `question` is the one that this answers. `owned` says whose a pasted list is, and `onAsk` hears what to change. */
export function Answer({ answer, question, owned, onAsk }) {
  const { rungs, meanings, via, terms, notes, picture } = answer;
  const shorter = useAnswer((ask) => ask("ui/shorter", question), [answer]).answer;
  const [opened, setOpened] = useState(null);
  const best = rungs.map((rung) => rung.word);
  const moves = best.length - 1;
  const kinds = useKinds(question);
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
      ${shorter?.moves && html`
        <p class="shorter">
          <span>With ${kinds.other}, it takes ${counted(shorter.moves, "move")}.</span>
          <button type="button" onClick=${() => onAsk({ words: shorter.words })}>Show me</button>
        </p>`}
      <${Ladder} label="The best chain">${rungs.map(row)}<//>
    </section>
    <${Picture} picture=${picture} terms=${owned(terms)} list=${list} actions=${actions} />
    ${opened !== null && html`
      <${WordDialog} word=${best[opened]} list=${list} onClose=${() => setOpened(null)}>${actions(best[opened], opened)}<//>`}`;
}
