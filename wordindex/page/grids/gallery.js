// Filled grids, shown a dozen at a time and as unlike each other as can be.

import { h } from "../shared/dom.js";
import { face, lettersOf } from "../shared/tiles.js";

export const DOZEN = 12;

const differences = (one, other) => [...one].filter((letter, n) => letter !== other[n]).length;
const lettersIn = (found) => found.rows.join("");

/** Of `pool`, those that differ most from the `shown` and from each other. Ties go by the pool's order. */
export function varied(pool, shown, count) {
  const chosen = [];
  const left = pool
    .filter((found) => !shown.includes(found))
    .map((found) => ({ found, nearest: Number.POSITIVE_INFINITY }));
  const note = (found) => {
    for (const each of left)
      each.nearest = Math.min(each.nearest, differences(lettersIn(each.found), lettersIn(found)));
  };
  shown.forEach(note);
  while (chosen.length < count && left.length > 0) {
    const best = left.reduce((a, b) => (b.nearest > a.nearest ? b : a));
    left.splice(left.indexOf(best), 1);
    chosen.push(best.found);
    note(best.found);
  }
  return chosen;
}

/** The same seed gives the same order. */
export function shuffled(pool, seed) {
  const hash = (text) =>
    [...text].reduce((sum, char) => Math.imul(sum ^ char.codePointAt(0), 0x5bd1e995) ^ (sum >>> 15), 1);
  const ranks = new Map(pool.map((found) => [found, hash(seed + lettersIn(found))]));
  return seed ? pool.toSorted((a, b) => ranks.get(a) - ranks.get(b)) : pool;
}

/** `given` has the cells that were typed. A spiral has a `path`. */
export function filledGrid({ rows, path }, given) {
  const cell = (letter, r, c) =>
    h(given[r]?.[c] ? "span.tile.marked" : "span.tile", {}, h("span.letter", {}, face(letter)));
  const line =
    path &&
    h(
      "svg",
      { viewBox: `0 0 ${rows.length} ${rows.length}` },
      h("polyline", { points: path.map(([r, c]) => `${c + 0.5},${r + 0.5}`).join(" ") }),
      h("circle", { cx: path[0][1] + 0.5, cy: path[0][0] + 0.5, r: 0.36 }),
    );
  const cells = rows.map((row, r) => lettersOf(row).map((letter, c) => cell(letter, r, c)));
  return h("div.grid", { role: "img", "aria-label": rows.join(", "), style: `--side: ${rows.length}` }, cells, line);
}
