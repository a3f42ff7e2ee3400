// All shortest chains as one layered graph. It is drawn from layers and links, never from chains.

import { button, classes, counted, element } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
const [HEIGHT, ROW, GAP, MARGIN] = [30, 58, 6, 6];

/** Put each word near the words that it links to, so that few links cross. */
function arrange(layers, links) {
  const rows = layers.map((layer) => [...layer.words]);
  const place = (row, word) => row.indexOf(word) - row.length / 2;
  const settle = (at, beside, pairs) => {
    const pull = (word) => {
      const places = pairs.filter(([own]) => own === word).map(([, other]) => place(rows[beside], other));
      return places.reduce((sum, each) => sum + each, 0) / (places.length || 1);
    };
    const pulls = new Map(rows[at].map((word) => [word, pull(word)]));
    rows[at].sort((a, b) => pulls.get(a) - pulls.get(b));
  };
  for (let pass = 0; pass < 2; pass += 1) {
    links.forEach((pairs, at) => settle(at + 1, at, pairs.map(([a, b]) => [b, a])));
    for (let at = links.length - 1; at >= 0; at -= 1) settle(at, at + 1, links[at]);
  }
  return rows;
}

function placed(node, left, top, width) {
  Object.assign(node.style, { left: `${left}px`, top: `${top}px`, width: `${width}px` });
  return node;
}

/** `best` is the chain to highlight, `played` the words to tick, and `choose` hears of a click. */
export function picture({ layers, links, count }, best, choose, played = []) {
  const rows = arrange(layers, links);
  const longest = Math.max(...rows.flat().map((word) => word.length));
  const width = 18 + 9 * longest + (played.length ? 14 : 0);
  const slots = (at) => rows[at].length + (layers[at].hidden ? 1 : 0);
  const total = Math.max(...rows.map((_, at) => slots(at))) * (width + GAP);
  const left = (at, slot) => (total + GAP) / 2 + (slot - slots(at) / 2) * (width + GAP);
  const centre = (at, word) => left(at, rows[at].indexOf(word)) + width / 2;
  const height = links.length * ROW + HEIGHT + 2 * MARGIN;

  const lines = document.createElementNS(SVG, "svg");
  for (const [name, value] of Object.entries({ width: total, height, "aria-hidden": true })) {
    lines.setAttribute(name, value);
  }
  links.forEach((pairs, at) => {
    const [top, bottom] = [MARGIN + at * ROW + HEIGHT, MARGIN + (at + 1) * ROW];
    for (const [from, to] of pairs) {
      const [a, b, middle] = [centre(at, from), centre(at + 1, to), (top + bottom) / 2];
      const path = lines.appendChild(document.createElementNS(SVG, "path"));
      path.setAttribute("d", `M${a} ${top}C${a} ${middle} ${b} ${middle} ${b} ${bottom}`);
      path.classList.toggle("best", from === best[at] && to === best[at + 1]);
    }
  });

  const nodes = rows.flatMap((row, at) => {
    const { must, hidden } = layers[at];
    const words = row.map((word, slot) => {
      const marks = { node: true, best: word === best[at], must, played: played.includes(word) };
      const leads = (links[at] ?? []).filter(([from]) => from === word).map(([, to]) => to);
      const label = [
        word,
        at ? `move ${at}` : "start",
        must ? "on every chain" : marks.best && "on the best chain",
        marks.played && "you played it",
        leads.length && `leads to ${leads.join(" or ")}`,
      ];
      const attributes = { class: classes(marks), "aria-label": label.filter(Boolean).join(", ") };
      return placed(button(word, () => choose(word, at), attributes), left(at, slot), MARGIN + at * ROW, width);
    });
    const more = element("span", { class: "more" }, `+${hidden} more`);
    return hidden ? [...words, placed(more, left(at, row.length), MARGIN + at * ROW, width)] : words;
  });

  const drawing = element("div", { class: "picture" }, lines, nodes);
  Object.assign(drawing.style, { width: `${total}px`, height: `${height}px` });
  const scroller = element("div", { class: "scroller" }, drawing);
  requestAnimationFrame(() => (scroller.scrollLeft = (total - scroller.clientWidth) / 2));
  const key = "The thick line is the best. Every chain passes the words in a double box.";
  return element(
    "section",
    { class: "card" },
    element("h2", {}, counted(count, "shortest chain")),
    element("p", { class: "aside" }, key, played.length ? " A tick marks your words." : " Choose a word to avoid it or go through it."),
    scroller,
  );
}
