// Type into a grid, and see it filled as a word square.

import { gridOf } from "../../../page/grids/cells.js";
import { DOZEN } from "../../../page/grids/gallery.js";
import { gridView, POOL, sizes } from "../../../page/grids/view.js";
import { ask } from "../../../page/shared/api.js";
import { wordLink } from "../../../page/shared/card.js";
import { heading } from "../../../page/shared/dom.js";
import * as form from "../../../page/shared/form.js";
import { face, lettersOf } from "../../../page/shared/tiles.js";

/** The search lists squares that differ in their last rows, so each of these begins it somewhere else. */
async function squareSamples({ query, seed, chosen }, signal) {
  const found = [];
  for (let n = 0; n < DOZEN; n += 1) {
    const { results } = await ask(
      "square",
      { ...query, seed: `${seed}.${chosen.length + n}`, limit: 1, timeout: 1 },
      signal,
    );
    if (results.length === 0) break;
    found.push(...results);
  }
  return found;
}

/** The one in the best-known words, and then any others that come quickly. */
async function firstSquares(query, signal) {
  const best = await ask("square", query, signal);
  if (best.results.length === 0) return best;
  const { results, complete } = await ask("square", { ...query, all: true, limit: POOL, timeout: 1 }, signal);
  return {
    results: [...best.results, ...results.filter((found) => found.rows.join() !== best.results[0].rows.join())],
    complete,
  };
}

/** The cells whose mirror images have other letters. */
function clashes({ rows, double }) {
  const grid = double ? [] : gridOf(rows).map((row) => row.map((letter) => lettersOf(letter).map(face).join("")));
  const differs = (r, c) => grid[r][c] && grid[c][r] && grid[r][c] !== grid[c][r];
  return grid.flatMap((row, r) => row.map((_, c) => [r, c])).filter(([r, c]) => differs(r, c));
}

export const square = () => [
  heading("Word square", "Type any letters that you want. Every row and column becomes a word."),
  gridView(
    {
      route: "square",
      noun: "square",
      prompt: "Type a word along the top, such as heart.",
      queryOf: (values) => ({ ...values, distinct: values.double }),
      first: firstSquares,
      clashes,
      samples: squareSamples,
      caption: (found) => [...new Set([...found.rows, ...found.columns])].map(wordLink),
    },
    form.choice("Size", "size", sizes(3, 4, 5, 6, 7), "5"),
    form.vocab("common"),
    form.choice("Down", "double", { "": "As across", true: "Different" }),
  ),
];

export const ABOUT = {
  square: { purpose: "make", title: "Square", does: "Rows and columns that are all words" },
};
