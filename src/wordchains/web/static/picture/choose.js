// Which words to draw, when a layer has more than fit. `layers` is as page/picture.py gives it: each
// node has the places of those that it leads `onward` to, and place 0 is on the best chain.

const [PER_WORD, PER_REPEAT] = [0.01, 1000]; // Tolls, in squared rarity.

/**
 * For each layer, the set of places to draw: at most `room`, the `wanted` words first and then the
 * most familiar. A node comes in only with a whole chain through it, so each has a link in and out.
 */
export function choose(layers, room, wanted) {
  const drawn = layers.map(() => new Set([0]));
  const nodes = layers.flatMap((layer, at) => layer.map(({ word }, place) => ({ word, at, place })));
  function addCheapest(candidates, mayAdd = () => true) {
    const { costThrough, chainThrough } = cheapestChains(layers, drawn, room, mayAdd);
    const open = candidates.filter((node) => !drawn[node.at].has(node.place) && costThrough(node) < Infinity);
    if (!open.length) return false;
    const cheapest = open.reduce((a, b) => (costThrough(b) < costThrough(a) ? b : a));
    chainThrough(cheapest).forEach((place, at) => drawn[at].add(place));
    return true;
  }
  for (const word of wanted) addCheapest(nodes.filter((node) => node.word === word));
  // Words that tie for a layer's last places wait, so that those places can go to whichever of them
  // lead to the most familiar words of other layers.
  const cuts = layers.map((layer) => cutOf(layer, room));
  const rarityOf = (at, place) => layers[at][place].rarity;
  const clearOfTheCut = nodes.filter(({ at, place }) => rarityOf(at, place) < cuts[at]);
  while (addCheapest(clearOfTheCut, (at, place) => rarityOf(at, place) <= cuts[at]));
  while (addCheapest(nodes));
  return drawn;
}

/** The rarity of the most familiar node for which a layer has no room, or Infinity if all fit. */
function cutOf(layer, room) {
  return layer[room]?.rarity ?? Infinity;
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

/** For any node, the chain through it that adds the most familiar words, and their mean toll. */
function cheapestChains(layers, drawn, room, mayAdd) {
  const words = drawn.map((places, at) => new Set([...places].map((place) => layers[at][place].word)));
  function toll(at, place) {
    const { word, rarity } = layers[at][place];
    if (drawn[at].has(place)) return 0;
    if (drawn[at].size === room || !mayAdd(at, place)) return Infinity;
    return words[at].has(word) ? PER_REPEAT : PER_WORD + rarity ** 2;
  }
  const last = layers.length - 1;
  const [down, up] = [0, last].map((end) => layers.map((layer, at) => layer.map(() => ({ cost: at === end ? 0 : Infinity, added: 0 }))));
  const relax = (ways, at, place, from, step) => {
    const cost = ways[from][step].cost + toll(at, place);
    const added = ways[from][step].added + (drawn[at].has(place) ? 0 : 1);
    if (cost < ways[at][place].cost) ways[at][place] = { cost, added, step };
  };
  for (let at = 0; at < last; at += 1) {
    const back = last - 1 - at;
    layers[at].forEach((node, place) => node.onward.forEach((next) => relax(down, at + 1, next, at, place)));
    layers[back].forEach((node, place) => node.onward.forEach((next) => relax(up, back, place, back + 1, next)));
  }
  function chainThrough({ at, place }) {
    const chain = [place];
    for (let layer = at; layer > 0; layer -= 1) chain.unshift(down[layer][chain[0]].step);
    for (let layer = at; layer < last; layer += 1) chain.push(up[layer][chain.at(-1)].step);
    return chain;
  }
  function costThrough({ at, place }) {
    const [above, below] = [down[at][place], up[at][place]]; // Each counts the node itself.
    if (above.cost + below.cost === Infinity) return Infinity;
    return (above.cost + below.cost - toll(at, place)) / (above.added + below.added - 1);
  }
  return { chainThrough, costThrough };
}
