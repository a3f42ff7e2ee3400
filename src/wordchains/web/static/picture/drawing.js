// The layers themselves: a row of words for each, the links between rows, and any layer opened.

import { classes, html, useMemo, useRef, useState } from "../core/html.js";
import { counted } from "../core/wording.js";
import { through } from "./choose.js";
import { layout } from "./layout.js";
import { useSpace } from "./space.js";

/** `chosen` is the word whose chains are lit. `onChoose` hears of a word and its layer. */
export function Drawing({ picture, played, chosen, onChoose }) {
  const { layers, count } = picture;
  const box = useRef();
  const space = useSpace(box);
  const [opened, setOpened] = useState(null);
  const [fetched, setFetched] = useState(null); // The last word chosen from an opened layer.
  const plan = useMemo(() => space && layout(layers, [fetched, ...played], space), [layers, space, fetched, played.join()]);
  const lit = useMemo(() => chosen && through(layers, chosen), [layers, chosen]);

  function Word({ place, x }, at) {
    const { word, onward, through: chains } = layers[at][place];
    const marks = { best: place === 0, must: chains === count, played: played.includes(word), dim: lit && !lit.hasNode(at, place) };
    const label = [
      word,
      at ? `move ${at}` : "start",
      marks.must ? "on every chain" : marks.best && "on the best chain",
      marks.played && "you played it",
      onward.length && `leads to ${onward.map((next) => layers[at + 1][next].word).join(" or ")}`,
    ];
    function choose({ currentTarget }) {
      bringIntoView(currentTarget); // Its margin keeps it clear of what is then said about it.
      onChoose(word, at);
    }
    return html`
      <button type="button" key=${place} class=${classes({ node: true, ...marks })} dir="auto"
        style=${{ left: `${x - plan.nodeWidth / 2}px`, width: `${plan.nodeWidth}px` }}
        aria-label=${label.filter(Boolean).join(", ")} aria-pressed=${word === chosen} onClick=${choose}>
        <span>${word}</span>
      </button>`;
  }

  function Layer(row, at) {
    const drawn = row.map(({ place }) => layers[at][place].word);
    const hidden = [...new Set(layers[at].map((node) => node.word))].filter((word) => !drawn.includes(word));
    const litWords = new Set(layers[at].filter((_, place) => lit?.hasNode(at, place)).map((node) => node.word));
    const isOpen = opened === at && hidden.length > 0;
    function fetchWord(word, { currentTarget }) {
      currentTarget.closest(".layer").querySelector(".more").focus({ preventScroll: true });
      setFetched(word);
      setOpened(null);
      onChoose(word, at);
    }
    return html`
      <li class="layer" style=${{ height: `${plan.links[at] ? plan.rowHeight : plan.nodeHeight}px` }}>
        ${plan.links[at] && html`<${Links} links=${plan.links[at]} at=${at} lit=${lit} plan=${plan} />`}
        ${row.map((node) => Word(node, at))}
        ${hidden.length > 0 && html`
          <button type="button" class=${classes({ more: true, lit: hidden.some((word) => litWords.has(word)) })}
            style=${{ left: `${plan.edge}px` }} aria-expanded=${isOpen}
            aria-label="+${counted(hidden.length, "more word")} at move ${at}" onClick=${() => setOpened(isOpen ? null : at)}>+${hidden.length}</button>`}
        ${isOpen && html`
          <div ref=${bringIntoView} class="others" role="group" aria-label="More words at move ${at}">
            ${hidden.map((word) => html`
              <button type="button" class=${classes({ lit: litWords.has(word) })} onClick=${(event) => fetchWord(word, event)}>${word}</button>`)}
          </div>`}
      </li>`;
  }

  const hasTwins = (row, at) => new Set(row.map(({ place }) => layers[at][place].word)).size < row.length;
  return html`
    <ol ref=${box} class="picture" style=${plan && { "--node": `${plan.nodeHeight}px` }}
      onKeyDown=${({ key }) => key === "Escape" && setOpened(null)}>
      ${plan?.rows.map(Layer)}
    </ol>
    ${plan?.rows.some(hasTwins) && html`<p class="aside">A word is drawn twice where joining the two would give a route that is no chain.</p>`}`;
}

const bringIntoView = (element) => element?.scrollIntoView({ block: "nearest" });

/** The links down from one layer. Those that matter most are drawn last, and so on top. */
function Links({ links, at, lit, plan }) {
  const drop = plan.rowHeight - plan.nodeHeight;
  const marked = links.map((link) => {
    const isLit = Boolean(lit?.hasLink(at, link.place, link.next));
    return { ...link, marks: { best: link.place === 0 && link.next === 0, lit: isLit, dim: lit && !isLit } };
  });
  const weight = ({ marks }) => 2 * marks.lit + marks.best;
  const path = ({ from, to, marks }) =>
    html`<path class=${classes(marks)} d="M${from} 0C${from} ${drop / 3} ${to} ${(2 * drop) / 3} ${to} ${drop}" />`;
  return html`<svg height=${drop} aria-hidden="true">${marked.sort((a, b) => weight(a) - weight(b)).map(path)}</svg>`;
}
