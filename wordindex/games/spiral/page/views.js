// Type into a grid, and see the words that wind through it.

import { gridView, POOL, sizes } from "../../../page/grids/view.js";
import { ask } from "../../../page/shared/api.js";
import { wordLink } from "../../../page/shared/card.js";
import { h, heading } from "../../../page/shared/dom.js";
import * as form from "../../../page/shared/form.js";

export const spiral = () => [
  heading("Spiral", "A word that starts in a corner, winds round either way and ends in the middle."),
  gridView(
    {
      route: "spiral",
      noun: "word",
      prompt: "Type the letters that you have. A space or ? leaves a cell empty.",
      queryOf: (values) => values,
      first: (query, signal) => ask("spiral", { ...query, limit: POOL }, signal),
      samples: async ({ query, fetched }, signal) =>
        (await ask("spiral", { ...query, limit: POOL, offset: fetched.length }, signal)).results,
      identity: (found) => found.word,
      caption: (found) => [wordLink(found.word), h("br"), `${found.corner}, ${found.direction}`],
    },
    form.choice("Size", "size", sizes(3, 4, 5), "3"),
    form.vocab(),
  ),
];

export const ABOUT = {
  spiral: { purpose: "solve", title: "Spiral", does: "The word that winds round a grid" },
};
