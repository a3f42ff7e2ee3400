// Where each drawn word stands. The best chain has column 0, and the others stand either side.
//
// Layout libraries cannot pin a chain to the middle or keep to a width. The rows are short, so it
// is enough to move one word at a time for as long as that helps, from a few different beginnings.

const CROSSING = 8; // How many columns of slant are as bad as one crossing.
const BEGINNINGS = 12;

/**
 * For each layer, a Map from place to column, from -`side` to `side`.
 * `drawn` has each layer's places, and `links` each move's pairs of places.
 */
export function arrange(drawn, links, side) {
  const random = seededRandom();
  const tries = Array.from({ length: BEGINNINGS }, () => settled(drawn.map((places) => dealt(places, side, random)), links, side));
  const cost = (rows) => links.reduce((sum, pairs, at) => sum + tangle(pairs, rows[at], rows[at + 1], side), 0);
  const best = tries.reduce((a, b) => (cost(b) < cost(a) ? b : a));
  return best.map((row) => new Map(row.flatMap((place, slot) => (place === null ? [] : [[place, slot - side]]))));
}

/** The same picture must look the same each time. */
function seededRandom(state = 1) {
  return () => (state = (state * 48_271) % 0x7fff_ffff) / 0x7fff_ffff;
}

/** A row has a slot for each column, which holds a place or null. */
function dealt(places, side, random) {
  const others = [...places].filter((place) => place > 0);
  const row = [];
  for (let slot = 0; slot < 2 * side; slot += 1) row.splice(Math.floor(random() * (slot + 1)), 0, others[slot] ?? null);
  row.splice(side, 0, 0);
  return row;
}

function settled(rows, links, side) {
  const costOf = (at, row) => tangle(links[at - 1], rows[at - 1], row, side) + tangle(links[at], row, rows[at + 1], side);
  for (let improved = true; improved; ) {
    improved = false;
    for (let at = 1; at < rows.length - 1; at += 1) {
      let least = costOf(at, rows[at]);
      for (const row of rearranged(rows[at], side)) {
        const cost = costOf(at, row);
        if (cost < least) [rows[at], least, improved] = [row, cost, true];
      }
    }
  }
  return rows;
}

/** Each row that differs by two slots being swapped, or by being mirrored. */
function* rearranged(row, side) {
  yield [...row].reverse();
  for (let a = 0; a < row.length; a += 1) {
    for (let b = 0; b < a; b += 1) {
      if (a !== side && b !== side && row[a] !== row[b]) yield Object.assign([...row], { [a]: row[b], [b]: row[a] });
    }
  }
}

/** The cost of one move's links: their crossings, their slant, and a little for straying outward. */
function tangle(pairs, upper, lower, side) {
  const ends = pairs.map(([from, to]) => [upper.indexOf(from), lower.indexOf(to)]);
  let cost = 0;
  ends.forEach(([a, b], at) => {
    cost += Math.abs(a - b) + Math.abs(a - side) / 4;
    for (let other = 0; other < at; other += 1) {
      if ((a - ends[other][0]) * (b - ends[other][1]) < 0) cost += CROSSING;
    }
  });
  return cost;
}
