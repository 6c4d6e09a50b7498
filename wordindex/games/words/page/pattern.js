// The words that fit a crossword pattern, and perhaps a clue.

import { h, heading } from "../../../page/shared/dom.js";
import * as form from "../../../page/shared/form.js";
import { byLength, conditions, listing, matchButton } from "../../../page/shared/listing.js";

const CLUE = /^(.*?)\s*(?:\(([\d, -]+)\))?$/s; // with its lengths, as a crossword prints it

const word = (match) => matchButton(match, false);
const defined = (match) => [
  word(match),
  h("span", {}, !match.fits_meaning && h("i", {}, "Fits only the letters. "), match.definition),
];

function plan(values) {
  const [, means, inClue = ""] = values.means.trim().match(CLUE);
  const lengths = values.lengths.trim() || inClue;
  const pattern = values.pattern.trim().replace(/(\[[^\]]*\])|-/g, (_, set) => set ?? "?");
  if (!(pattern || means || lengths)) return null;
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
      "? or - is one letter, * any number, @ a vowel, # a consonant, [abc] one of those. 1221 finds noon and deed.",
    ),
    form.more(
      form.ranked && form.choice("Order", "sort", { "": "Shortest first", common: "Best known first" }),
      conditions(),
    ),
  ),
];
