// Solving a Letter Boxed.

import { ask } from "../../../page/shared/api.js";
import { wordLink } from "../../../page/shared/card.js";
import { offensiveMark } from "../../../page/shared/clean.js";
import { h, heading, plural } from "../../../page/shared/dom.js";
import * as form from "../../../page/shared/form.js";
import { lettersOf } from "../../../page/shared/tiles.js";
import { nudging, scope } from "./nudging.js";

const LETTERS = 12;
const MOST_IN_THREE = 30; // there are thousands, and all the shorter solutions come before them

const queryOf = (values) => (lettersOf(values.sides).length >= LETTERS ? values : null);

async function answers(query, signal, status) {
  const { results: short } = await ask("boxed", { ...query, max_words: 2 }, signal);
  const { results: long, notes } = await ask("boxed", { ...query, offset: short.length, limit: MOST_IN_THREE }, signal);
  const chain = (each) =>
    h(
      "li",
      {},
      each.words.map((word, n) => [n > 0 && "→ ", wordLink(word)]),
      offensiveMark(each),
    );
  status.say(`${plural(short.length, "solution")} in one or two words.`, notes);
  return [...Map.groupBy([...short, ...long], (each) => each.words.length)].map(([size, some]) => [
    h("h2", {}, size === 3 ? "The best in 3 words" : `In ${plural(size, "word")}`),
    h("ol.chains", {}, some.map(chain)),
  ]);
}

export const boxed = () => [
  heading("Letter Boxed", "A chain of words that uses all twelve letters. Hints come first."),
  nudging(
    {
      route: "boxed",
      prompt: "Type the three letters of each side.",
      examples: { "RME WCL TGK API": { sides: "rme wcl tgk api" } },
      queryOf,
      answers,
    },
    h("div.row", {}, form.letters("The four sides", "sides", "rme wcl tgk api")),
    form.more(scope()),
  ),
];
