// Which words to draw, when a layer has more than fit. `layers` is as app/picture.py gives it: each
// node has the places of those that it leads `onward` to, and place 0 is on the best chain.

/**
 * For each layer, the set of places to draw: at most `room`, the `wanted` words first and then the
 * most familiar. A node comes in only with a whole chain through it, so each has a link in and out.
 */
export function choose(layers, room, wanted) {
  const drawn = layers.map(() => new Set([0]));
  let chainThrough = cheapestChains(layers, drawn, room);
  for (const [at, place] of inTurn(layers, wanted)) {
    const chain = !drawn[at].has(place) && chainThrough(at, place);
    if (!chain) continue;
    chain.forEach((step, layer) => drawn[layer].add(step));
    chainThrough = cheapestChains(layers, drawn, room);
  }
  return drawn;
}

/** For each layer, the set of places on a chain through this word. */
export function through(layers, word) {
  const own = layers.map((layer) => layer.flatMap((node, place) => (node.word === word ? [place] : [])));
  const [below, above] = [0, 1].map(() => own.map((places) => new Set(places)));
  layers.forEach((layer, at) => below[at].forEach((place) => layer[place].onward.forEach((next) => below[at + 1].add(next))));
  for (let at = layers.length - 2; at >= 0; at -= 1) {
    layers[at].forEach((node, place) => node.onward.some((next) => above[at + 1].has(next)) && above[at].add(place));
  }
  return {
    hasNode: (at, place) => below[at].has(place) || above[at].has(place),
    hasLink: (at, place, next) => below[at].has(place) || above[at + 1].has(next),
  };
}

function inTurn(layers, wanted) {
  const turn = ([at, place]) => {
    const rank = wanted.indexOf(layers[at][place].word);
    return rank < 0 ? place : rank - wanted.length;
  };
  const nodes = layers.flatMap((layer, at) => layer.map((_, place) => [at, place]));
  return nodes.sort((a, b) => turn(a) - turn(b));
}

/** Returns what finds the chain through a node that adds the fewest, and most familiar, words. */
function cheapestChains(layers, drawn, room) {
  const toll = (at, place) => (drawn[at].has(place) ? 0 : drawn[at].size < room ? 1 + place / layers[at].length : Infinity);
  const last = layers.length - 1;
  const [down, up] = [0, last].map((end) => layers.map((layer, at) => layer.map(() => ({ cost: at === end ? 0 : Infinity }))));
  const relax = (ways, at, place, from, step) => {
    const cost = ways[from][step].cost + toll(at, place);
    if (cost < ways[at][place].cost) ways[at][place] = { cost, step };
  };
  for (let at = 0; at < last; at += 1) {
    const back = last - 1 - at;
    layers[at].forEach((node, place) => node.onward.forEach((next) => relax(down, at + 1, next, at, place)));
    layers[back].forEach((node, place) => node.onward.forEach((next) => relax(up, back, place, back + 1, next)));
  }
  return (at, place) => {
    if (down[at][place].cost + up[at][place].cost === Infinity) return null;
    const chain = [place];
    for (let layer = at; layer > 0; layer -= 1) chain.unshift(down[layer][chain[0]].step);
    for (let layer = at; layer < last; layer += 1) chain.push(up[layer][chain.at(-1)].step);
    return chain;
  };
}
