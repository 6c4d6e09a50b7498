// The words that are hidden in a text, across its breaks.

import { openCard } from "../../../page/shared/card.js";
import { offensiveMark } from "../../../page/shared/clean.js";
import { button, h, heading } from "../../../page/shared/dom.js";
import * as form from "../../../page/shared/form.js";
import { listing } from "../../../page/shared/listing.js";
import { tiles } from "../../../page/shared/tiles.js";
import { withoutDashes } from "./dashes.js";

const EXAMPLES = {
  "Snare in cheap artichokes": { text: "cheap artichokes", means: "Snare (4)" },
  "Capital city in so slow trains": { text: "so slow trains", means: "capital city" },
};

const item = (found) => [
  button([tiles(found.word), offensiveMark(found)], () => openCard(found.word)),
  h("span", {}, h("b", {}, found.where), found.reversed && ", backwards", found.definition && `: ${found.definition}`),
];

const plan = (values) =>
  (values.text.trim().includes(" ") || (values.text.trim() && values.means.trim())) && {
    query: {
      ...values,
      means: values.means.trim(),
      pattern: withoutDashes(values.pattern.trim()),
    },
    size: 50,
    list: "ol.meanings",
    item,
  };

export const hidden = () => [
  heading("Hidden word", "Find the words that run across a clue's word breaks, forwards or backwards."),
  listing(
    { route: "hidden", noun: "word", prompt: "Type two words or more.", plan, examples: EXAMPLES },
    h("div.row", {}, form.text("Text", "text", "cheap artichokes", ".wide.whole")),
    h(
      "div.row",
      {},
      form.number("Letters", "length", 2),
      form.text("Pattern", "pattern", "t???"),
      form.text("Meaning", "means", "snare", ".wide"),
    ),
    form.more(form.vocab(), form.dictionary(), form.tick("Proper nouns", "proper"), form.offensive()),
  ),
];
