// How to play, with the marks shown on the words of the game at hand.

import { html } from "../core/html.js";
import { Dialog } from "../parts/dialog.js";
import { useKinds } from "../parts/lists.js";
import { ruleOf } from "./judge.js";
import { aboutPar, beatingPar } from "./sentences.js";

export function Help({ puzzle, board: { rungs, goal }, pars, onClose }) {
  const kinds = useKinds(puzzle);
  const mark = (kind, meaning) => html`<li><span class="tile ${kind}" aria-hidden="true">${goal.letters[0]}</span>${meaning}</li>`;
  return html`
    <${Dialog} title="How to play" onClose=${onClose}>
      <p>Turn <b>${rungs[0].word}</b> into <b>${goal.word}</b>. Each move ${ruleOf(puzzle)}, and must make a word that you have not used yet.</p>
      <ul class="legend">
        ${mark("changed", "Gold: the letter that a move changed.")}
        ${mark("matching", "A green dot: this letter matches the goal.")}
        ${mark("hinted", "Dashes: the letter that a hint is about.")}
      </ul>
      <p>${pars && `${aboutPar(pars, kinds)} ${beatingPar(pars, kinds)}`} You may take any number of moves, and Undo is free.</p>
      <p>There is a new puzzle every day. Your streak is how many of them you have solved in a row.</p>
      <p class="aside">Your games and streak are kept only in this browser. Safari may clear them if you stay away for a week.</p>
    <//>`;
}
