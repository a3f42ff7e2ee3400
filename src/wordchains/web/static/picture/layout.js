// From layers and a width to what is drawn where, in pixels. It never needs more than that width.

import { arrange } from "./arrange.js";
import { choose } from "./choose.js";

const MAX_SIDE = 3; // Words either side of the best chain. More could not be followed.
// In ems of the picture's text.
const [HEIGHT, ROW, PADDING, GAP, WIDEST_GAP, GUTTER] = [2.3, 4.7, 0.6, 0.25, 2, 2.9];

/** `space` has the `width` to fill, the size of an `em`, and what can `measure` a word. */
export function layout(layers, wanted, { width, em, measure }) {
  const least = Math.max(2 * em, ...layers.map((layer) => widest(layer, measure))) + PADDING * em;
  const sideIn = (span) => Math.max(1, Math.min(MAX_SIDE, Math.floor((span / (least + GAP * em) - 1) / 2)));
  const needed = Math.ceil((Math.max(...layers.map((layer) => layer.length)) - 1) / 2);
  const gutter = needed > sideIn(width) ? GUTTER * em : 0; // For the buttons that open layers.
  const side = Math.min(needed, sideIn(width - gutter));
  const pitch = Math.min(least + WIDEST_GAP * em, (width - gutter) / (2 * side + 1));
  const middle = Math.min(width / 2, width - gutter - (side + 0.5) * pitch);

  const drawn = choose(layers, 2 * side + 1, wanted);
  const links = layers.slice(0, -1).map((layer, at) =>
    [...drawn[at]].flatMap((place) => layer[place].onward.filter((next) => drawn[at + 1].has(next)).map((next) => [place, next])),
  );
  const columns = arrange(drawn, links, side);
  const x = (at, place) => middle + columns[at].get(place) * pitch;
  return {
    nodeWidth: Math.min(least + em, pitch - GAP * em),
    nodeHeight: HEIGHT * em,
    rowHeight: ROW * em,
    edge: middle + (side + 0.5) * pitch,
    rows: drawn.map((places, at) => [...places].map((place) => ({ place, x: x(at, place) })).sort((a, b) => a.x - b.x)),
    links: links.map((pairs, at) => pairs.map(([place, next]) => ({ place, next, from: x(at, place), to: x(at + 1, next) }))),
  };
}

const widest = (layer, measure) => layer.reduce((most, node) => Math.max(most, measure(node.word)), 0);
