// The end of a game: the result, a text to share, and the player's chain beside the shortest ones.

import { addressOf } from "../core/address.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../core/html.js";
import { useKinds } from "../parts/lists.js";
import { Ladder, Tiles } from "../parts/tiles.js";
import { Picture } from "../picture/picture.js";
import { NewPuzzle } from "./chooser.js";
import { linkTo, listOf } from "./puzzles.js";
import { bestCaptions, countedChains, otherChains, verdict } from "./sentences.js";

const wordsOf = (rungs) => rungs.map((rung) => rung.word);

export function Review({ puzzle, view, settings }) {
  const kinds = useKinds(puzzle);
  const own = view.rungs.length > 1 && html`<${OwnChain} view=${view} />`;
  const best = html`<${BestChains} view=${view} kinds=${kinds} />`;
  const [first, second] = view.won ? [own, best] : [best, own]; // Whoever gave up asked for the answer.
  return html`
    <div class="review">
      <div>
        <${Result} puzzle=${puzzle} view=${view} />
        ${first}
      </div>
      <div>
        ${second}
        <${Picture} picture=${view.review.picture} terms=${countedChains(view, kinds)} list=${listOf(puzzle)} played=${wordsOf(view.rungs)} />
        <section class="card"><h2>Play another</h2><${NewPuzzle} settings=${settings} /></section>
      </div>
    </div>`;
}

function Result({ puzzle, view }) {
  const { won, rungs, review } = view;
  const [heading, text] = [useRef(), useRef()];
  const [copied, setCopied] = useState("");
  useLayoutEffect(() => heading.current.focus({ preventScroll: true }), []);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text.current.value);
      setCopied("Copied.");
    } catch {
      text.current.hidden = false;
      text.current.select();
      setCopied("The text is selected, ready for you to copy.");
    }
  }

  const link = new URL(addressOf("play", { ...linkTo(puzzle), ...(puzzle.date && { date: puzzle.date }) }), location.href);
  return html`
    <section class=${classes({ card: true, result: true, won })}>
      <h2 id="play-result" ref=${heading} tabindex="-1">${won ? "Solved:" : "You"} ${review.result}</h2>
      <p class="verdict">${verdict(view)}</p>
      ${rungs.length > 1 && html`<${Squares} moves=${rungs.length - 1} wasted=${review.wasted} />`}
      <button type="button" class="primary" onClick=${copy}>Copy to share</button>
      <textarea id="play-share" ref=${text} hidden readonly rows="4" aria-label="Text to share" value=${`${review.share}\n${link}`} />
      <p class="aside" role="status">${copied}</p>
    </section>`;
}

const Squares = ({ moves, wasted }) => html`
  <p class="squares" aria-hidden="true">
    ${Array.from({ length: moves }, (_, at) => html`<span class=${classes({ empty: wasted.includes(at + 1) })} />`)}
  </p>
  <p class="aside">A square for each move. ${wasted.length ? "An empty one was wasted: there was a shorter way." : "None was wasted."}</p>`;

function OwnChain({ view: { rungs, review } }) {
  function row(rung, move) {
    const better = review.better[review.wasted.indexOf(move)];
    return html`
      <li class=${classes({ wasted: better })}>
        <${Tiles} rung=${{ ...rung, matching: [] }} />
        ${better && html`<${BetterWay} words=${wordsOf(better)} />`}
      </li>`;
  }
  return html`<section class="card own"><h2>Your chain</h2><${Ladder} label="Your chain">${rungs.map(row)}<//></section>`;
}

const BetterWay = ({ words: [from, next, ...rest] }) => html`
  <p class="better">
    <strong>Wasted.</strong> Shorter from ${from}: <span class="way"><b>${next}</b>${rest.map((word) => ` → ${word}`)}</span>
  </p>`;

function BestChains({ view, kinds }) {
  const chain = (label, rungs) => html`
    <div>
      <p class="aside">${label}</p>
      <${Ladder} label=${label}>${rungs.map((rung) => html`<li><${Tiles} rung=${rung} /></li>`)}<//>
    </div>`;
  const [ofPar, ofFewest] = bestCaptions(view, kinds);
  const others = otherChains(view, kinds);
  return html`
    <section class="card">
      <h2>The shortest way</h2>
      <div class="side-by-side">
        ${chain(ofPar, view.review.best)}
        ${ofFewest && view.review.shortest.length > 0 && chain(ofFewest, view.review.shortest)}
      </div>
      ${others && html`<p class="aside others-count">${others}</p>`}
    </section>`;
}
