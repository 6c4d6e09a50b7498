// The words that some tiles make.

import { h, heading } from "../../../page/shared/dom.js";
import * as form from "../../../page/shared/form.js";
import { byLength, conditions, listing, matchButton } from "../../../page/shared/listing.js";

/** Letters alone may come anywhere in the word. */
function boardPattern(typed) {
  const text = typed.replace(/[\s,]/g, "");
  return /^[\p{L}\p{M}]+$/u.test(text) ? `*${text}*` : text;
}

const plan = (values) =>
  values.letters.trim() && {
    query: { ...values, pattern: boardPattern(values.pattern), places: true, sort: values.sort || "total" },
    size: 300,
    isCounted: true,
    list: "ul.words",
    item: matchButton,
    group: ["length", "probability"].includes(values.sort) ? byLength : null,
  };

const sample = (style) => h("span.tiles", { "aria-hidden": "true" }, h(`span.tile.${style}`, {}, "A"));

export const rack = () => [
  heading("Rack", "Every word that your tiles make. Type ? for a blank."),
  listing(
    { route: "rack", noun: "word", prompt: "Type your tiles.", plan },
    h("div.row", {}, form.letters("Tiles", "letters", "retain?"), form.letters("On the board", "pattern", "g")),
    h(
      "p.help",
      {},
      "On the board: G plays through a G, G* starts with it, *G ends with it, and ??G* has it third. ",
      h("span.legend", {}, sample("board"), " is on the board, and ", sample("blank"), " a blank."),
    ),
    form.more(
      form.choice("Order", "sort", {
        "": "Score",
        length: "Length",
        alpha: "A to Z",
        probability: "Likeliest to draw",
      }),
      conditions(),
      form.tick("Use every tile", "all_tiles"),
    ),
  ),
];
