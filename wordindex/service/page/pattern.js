// The words that fit a crossword pattern, and perhaps a clue.

import { h, heading } from "./shared/dom.js";
import * as form from "./shared/form.js";
import { byLength, conditions, listing, matchButton } from "./shared/listing.js";

const word = (match) => matchButton(match, false);

function plan(values) {
  const [pattern, means, lengths] = [values.pattern, values.means, values.lengths].map((text) => text.trim());
  if (!(pattern || means || lengths)) return null;
  const query = { ...values, pattern: pattern || "*", means, lengths };
  if (means)
    return { query, size: 30, list: "ol.meanings", item: (match) => [word(match), h("span", {}, match.definition)] };
  return { query, size: 300, isCounted: true, list: "ul.words", item: word, group: values.sort ? null : byLength };
}

export const pattern = () => [
  heading("Pattern", "Find a crossword answer from its letters, its clue or both."),
  listing(
    { route: "pattern", noun: "word", prompt: "Type the letters that you know, with ? for the rest.", plan },
    h(
      "div.row",
      {},
      form.letters("Pattern", "pattern", "c???a?", ".wide.whole"),
      form.text("Meaning", "means", "breakfast grain", ".wide"),
      form.text("Word lengths", "lengths", "3,4"),
    ),
    h(
      "p.help",
      {},
      "? is one letter, * any number, @ a vowel, # a consonant, [abc] one of those. 1221 finds noon and deed.",
    ),
    form.more(
      form.ranked && form.choice("Order", "sort", { "": "Shortest first", common: "Best known first" }),
      conditions(),
    ),
  ),
];
