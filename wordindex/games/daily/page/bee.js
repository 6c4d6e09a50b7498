// Solving a Spelling Bee.

import { ask } from "../../../page/shared/api.js";
import { h, heading, plural } from "../../../page/shared/dom.js";
import * as form from "../../../page/shared/form.js";
import { face, lettersOf } from "../../../page/shared/tiles.js";
import { nudging, scope, wordList } from "./nudging.js";

const LETTERS = 7;

function queryOf({ centre, others, ...values }) {
  const all = lettersOf(others);
  const rest = all.length === LETTERS ? all.filter((letter) => face(letter) !== face(centre.trim())) : all;
  const letters = [centre, ...rest].join(" ");
  return centre.trim() && lettersOf(letters).length >= LETTERS ? { ...values, letters } : null;
}

async function answers(query, signal, status) {
  const { results, notes } = await ask("bee", query, signal);
  const groups = {
    Pangrams: results.filter((each) => each.pangram),
    Likely: results.filter((each) => each.likely && !each.pangram),
    "Long shots": results.filter((each) => !each.likely && !each.pangram),
  };
  const aside = (each) => `${each.points}${each.pangram && !each.likely ? ", a long shot" : ""}`;
  status.say(`${plural(results.length, "word")}, each with its points.`, notes);
  return Object.entries(groups).map(([title, some]) => some.length > 0 && [h("h2", {}, title), wordList(some, aside)]);
}

export function bee() {
  const [centre, others] = [
    form.letters("Centre", "centre", "e", ".centre"),
    form.letters("The other six", "others", "aclnow"),
  ];
  // Of several letters, the centre is the only capital, or else the first.
  centre.lastChild.addEventListener("input", () => {
    const [box, rest] = [centre.lastChild, others.lastChild];
    const letters = lettersOf(box.value);
    const capitals = letters.filter((letter) => letter !== letter.toLowerCase());
    if (letters.length > 2) {
      box.value = capitals.length === 1 ? capitals[0] : letters[0];
      rest.value = letters.toSpliced(letters.indexOf(box.value), 1).join("");
    }
    if (letters.length > 0 && !rest.value) rest.focus();
  });
  return [
    heading("Spelling Bee", "Words of four letters or more that use the centre letter. Hints come first."),
    nudging(
      {
        route: "bee",
        prompt: "Type the centre letter, and then the other six.",
        examples: { "E with A C L N O W": { centre: "e", others: "aclnow" } },
        queryOf,
        answers,
      },
      h("div.row", {}, centre, others),
      form.more(scope()),
    ),
  ];
}
