// The chains worth showing beside an answer, or in place of one: a shorter, and a plainer.
// They arrive after the answer, so they stand below it, where they move nothing.

import { useAnswer } from "../core/asking.js";
import { html } from "../core/html.js";
import { counted } from "../core/wording.js";
import { Ladder, Tiles } from "../parts/tiles.js";

export function Others({ question, onAsk }) {
  const { answer, busy } = useAnswer((ask) => ask("ui/others", question), [question]);
  const other = ({ words, among, rungs, rare }) => {
    const title = `${counted(rungs.length - 1, "move")} ${among}`;
    const row = (rung) => html`
      <li><${Tiles} rung=${rung} />${rare.includes(rung.word) && html`<span class="meaning">a rarer word</span>`}</li>`;
    return html`
      <div class="other-chain" key=${words}>
        <header>
          <h3>${title}</h3>
          <button type="button" onClick=${() => onAsk({ words })}>Use this list</button>
        </header>
        <${Ladder} label=${title}>${rungs.map(row)}<//>
      </div>`;
  };
  return busy ? null : answer?.chains.map(other);
}
