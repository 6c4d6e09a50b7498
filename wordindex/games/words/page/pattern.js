// The words that fit a crossword pattern, and perhaps a clue.

import { h, heading } from "../../../page/shared/dom.js";
import * as form from "../../../page/shared/form.js";
import { byLength, conditions, listing, matchButton } from "../../../page/shared/listing.js";
import { withoutDashes } from "./dashes.js";

const EXAMPLES = {
  "Opposite of hot": { pattern: "????", means: "opposite of hot" },
  "Composer (5)": { means: "Composer (5)" },
  "Sailor (2)": { means: "Sailor (2)" },
  "A word that begins twice": { pattern: "(..+)\\1.*", regex: "true" },
};

const word = (match) => matchButton(match, false);
const defined = (match) => [
  word(match),
  h("span", {}, !match.fits_meaning && h("i", {}, "Fits only the letters. "), match.definition),
];

function plan(values) {
  const [means, lengths, typed] = [values.means, values.lengths, values.pattern].map((text) => text.trim());
  const pattern = values.regex ? typed || ".*" : withoutDashes(typed);
  if (!(typed || means || lengths)) return null;
  const query = { ...values, pattern: pattern || "*", means, lengths };
  if (means)
    return {
      query,
      size: 30,
      list: "ol.meanings",
      item: defined,
    };
  return { query, size: 300, isCounted: true, list: "ul.words", item: word, group: values.sort ? null : byLength };
}

export const pattern = () => [
  heading("Pattern", "Find a crossword answer from its letters, its clue or both."),
  listing(
    {
      route: "pattern",
      noun: "word",
      prompt: "Type the letters that you know, with ? for the rest.",
      plan,
      examples: EXAMPLES,
    },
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
      "? or - is one letter, * any number, @ a vowel, # a consonant, [abc] one of those. 1221 finds noon and deed.",
    ),
    form.more(
      form.ranked && form.choice("Order", "sort", { "": "Shortest first", common: "Best known first" }),
      conditions(),
      form.tick("No names, even for a clue", "no_proper"),
      form.tick("No phrases, even for a clue", "no_phrases"),
      form.tick("Regular expression", "regex"),
    ),
  ),
];
