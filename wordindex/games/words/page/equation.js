// Words that share runs of letters, in Qat's notation.

import { wordLink } from "../../../page/shared/card.js";
import { offensiveMark } from "../../../page/shared/clean.js";
import { h, heading } from "../../../page/shared/dom.js";
import * as form from "../../../page/shared/form.js";
import { listing } from "../../../page/shared/listing.js";

const EXAMPLES = {
  Reversals: { text: "A;~A;|A|>4" },
  Charades: { text: "AB;A;B;|A|>3;|B|>3" },
  "One word inside another": { text: "ABC;AC;B;|B|>3" },
  "Drop an R": { text: "ArB;AB;|AB|>5" },
  "Add a Q and mix": { text: "A;/Aq" },
};

const plan = (values) =>
  values.text.trim() && {
    query: values,
    size: 100,
    list: "ul.phrases",
    item: (found) => [found.words.map((word) => [wordLink(word), " "]), offensiveMark(found)],
  };

export const equation = () => [
  heading("Equation", "Find words that share runs of letters: charades, containers, reversals and deletions."),
  listing(
    {
      route: "equation",
      noun: "solution",
      prompt: "Type some patterns, with ; between them.",
      plan,
      examples: EXAMPLES,
    },
    h("div.row", {}, form.letters("Equation", "text", "AB;BA;|A|=3", ".wide.whole")),
    h(
      "p.help",
      {},
      "A capital is a run of letters, the same in every pattern. A small letter is itself, ? any one, and * any number. ",
      "~A is A backwards, /A mixes it, |A|=3 gives its length, and !=AB makes two differ.",
    ),
    form.more(
      form.number("Shortest word", "min_length"),
      form.vocab(),
      form.dictionary(),
      form.tick("Proper nouns", "proper"),
      form.tick("Phrases and abbreviations", "phrases"),
      form.offensive(),
    ),
  ),
];
