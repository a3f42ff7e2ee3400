// Where each drawn word stands. The best chain has column 0, and the others stand either side.
//
// Layout libraries cannot pin a chain to the middle or keep to a width. So this anneals: it swaps
// two columns over a few rows, and keeps the swap if it untangles them or, at first, if it nearly does.

const CROSSING = 8; // How many columns of slant are as bad as one crossing.
const [SWAPS_PER_SLOT, MAX_SWAPS, MAX_ROWS_SWAPPED] = [250, 20_000, 4];

/**
 * For each layer, a Map from place to column, from -`side` to `side`.
 * `drawn` has each layer's places, and `links` each move's pairs of places.
 */
export function arrange(drawn, links, side) {
  const rows = drawn.map((places) => dealt(places, side));
  const random = seededRandom();
  const below = (limit) => Math.floor(random() * limit);
  const anySlot = () => (side + 1 + below(2 * side)) % (2 * side + 1);
  const costs = links.map((pairs, at) => tangle(pairs, rows[at], rows[at + 1], side));
  const inner = Math.max(0, rows.length - 2);
  const swaps = Math.min(MAX_SWAPS, SWAPS_PER_SLOT * 2 * side * inner);

  for (let done = 0; done < swaps; done += 1) {
    const [top, a, b] = [1 + below(inner), anySlot(), anySlot()];
    const run = rows.slice(top, Math.min(top + 1 + below(MAX_ROWS_SWAPPED), inner + 1));
    const swap = () => run.forEach((row) => ([row[a], row[b]] = [row[b], row[a]]));
    swap();
    const after = links.slice(top - 1, top + run.length).map((pairs, at) => tangle(pairs, rows[top - 1 + at], rows[top + at], side));
    const worsening = after.reduce((sum, cost, at) => sum + cost - costs[top - 1 + at], 0);
    const heat = CROSSING * (1 - done / swaps) ** 2;
    if (worsening < -heat * Math.log(random())) costs.splice(top - 1, after.length, ...after);
    else swap();
  }
  return rows.map((row) => new Map(row.flatMap((place, slot) => (place === null ? [] : [[place, slot - side]]))));
}

/** The same picture must look the same each time. */
function seededRandom(state = 1) {
  return () => (state = (state * 48_271) % 0x7fff_ffff) / 0x7fff_ffff;
}

/** A row has a slot for each column, which holds a place or null. It fills from the middle. */
function dealt(places, side) {
  const row = Array(2 * side + 1).fill(null);
  [...places].forEach((place, turn) => (row[side + Math.ceil(turn / 2) * (-1) ** turn] = place));
  return row;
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
