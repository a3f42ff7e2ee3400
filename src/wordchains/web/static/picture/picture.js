// All the shortest chains as one picture, with its count and its key. Solve and Play both show it.
//
//   html`<${Picture} picture=${answer.picture} terms="in everyday words" list=${{ words }} />`

import { html, useState } from "../core/html.js";
import { counted, withCommas } from "../core/wording.js";
import { WordDialog } from "../parts/word.js";
import { Drawing } from "./drawing.js";

/**
 * `picture` is from page/picture.py, and `terms` says which chains it counts. `list` has the options
 * that name the list, for meanings. `played` words are ticked, and drawn before others.
 * `actions(word, layer)` may give buttons for the chosen word.
 */
export function Picture({ picture, terms, list, played = [], actions }) {
  const { count, found, layers } = picture;
  const [choice, setChoice] = useState(null);
  const chosen = choice?.picture === picture ? choice : null;
  const choose = (word, at) => setChoice(word === chosen?.word ? null : { picture, word, at });
  const hasMust = count !== "1" && layers.slice(1, -1).some(([node]) => node.through === count);
  const key = [
    count === null ? `Chains ${terms}. There are too many to count, so these are the first we found.` : `Counting chains ${terms}.`,
    found !== "1" && "The best runs down the middle.",
    hasMust && "Every chain passes the words in square boxes.",
    played.length > 0 && "A tick marks your words.",
    found !== "1" && "Choose a word to light up its chains.",
  ];
  return html`
    <section class="card chains">
      <h2>${count === null && "At least "}${counted(found, "shortest chain")}</h2>
      <p class="aside">${key.filter(Boolean).join(" ")}</p>
      <${Drawing} picture=${picture} played=${played} chosen=${chosen?.word} onChoose=${choose} />
      <div class="chosen" role="status">
        ${chosen && html`<${Chosen} key=${chosen.word} ...${chosen} list=${list} actions=${actions} onClose=${() => setChoice(null)} />`}
      </div>
    </section>`;
}

function Chosen({ picture, word, at, list, actions, onClose }) {
  const [isExplaining, setExplaining] = useState(false);
  const { through } = picture.layers[at].find((node) => node.word === word);
  const share = through === picture.found ? "all" : `${withCommas(through)} of`;
  return html`
    <div>
      <header>
        <p><b>${word}</b>${picture.found !== "1" && ` is on ${share} ${counted(picture.found, "chain")}`}</p>
        <button type="button" class="quiet" aria-label="Show all chains again" onClick=${onClose}>✕</button>
      </header>
      <div class="chips">
        ${actions?.(word, at)}
        <button type="button" onClick=${() => setExplaining(true)}>Meaning</button>
      </div>
    </div>
    ${isExplaining && html`<${WordDialog} word=${word} list=${list} onClose=${() => setExplaining(false)} />`}`;
}
