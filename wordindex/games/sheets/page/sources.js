// Where a sheet's other ladders come from: generated, classics, or written by hand.

import { ask } from "../../../page/shared/api.js";
import { button, h, plural } from "../../../page/shared/dom.js";
import * as form from "../../../page/shared/form.js";
import { latest, statusLine } from "../../../page/shared/status.js";
import { isEmpty, newLadder, RESIZING, wordsOf } from "./sheet.js";

export function sources(sheet, focus) {
  const status = statusLine();

  function add(puzzles) {
    const made = puzzles.map((puzzle) => newLadder(puzzle.solution));
    sheet.change(() => Object.assign(sheet, { ladders: [...sheet.ladders.filter((each) => !isEmpty(each)), ...made] }));
    const added = puzzles.length === 1 ? `${puzzles[0].start} to ${puzzles[0].end}` : plural(puzzles.length, "puzzle");
    status.say(`Added ${added}.`, puzzles[0]?.rare && `Children may not know ${puzzles[0].rare.join(" or ")}.`);
  }

  let asked = 0; // clicks that are yet to be answered, so that three quick ones give three puzzles
  const generate = latest(status, async (signal) => {
    const { length, difficulty, moves } = form.valuesOf(panel);
    const used = new Set(sheet.ladders.flatMap(wordsOf));
    const wanted = { length, difficulty, moves, number: asked + Math.min(2 * sheet.ladders.length, 12) };
    const { results } = await ask("puzzle", wanted, signal).catch((error) => {
      if (!signal.aborted) asked = 0;
      throw error;
    });
    const repeats = (puzzle) => puzzle.solution.filter((word) => used.has(word)).length;
    add(results.toSorted((a, b) => repeats(a) - repeats(b)).slice(0, asked));
    asked = 0;
  });

  const classics = h("label.wide", { hidden: true }, h("span", {}, "One of Lewis Carroll's"));
  const offerClassics = ({ results }) => {
    const options = results.map((each, n) =>
      h(
        "option",
        { value: n },
        `${each.start} to ${each.end} (${plural(each.steps, "step")}${each.rare ? ", harder words" : ""})`,
      ),
    );
    const choose = ({ target }) => {
      if (target.value) add([results[target.value]]);
      target.value = "";
    };
    classics.append(h("select", { onchange: choose }, h("option", { value: "" }, "Choose a classic"), options));
    classics.hidden = false;
  };
  // An index that can solve none of them just does not offer them.
  ask("puzzle", { classic: true, vocab: form.ranked && "common" }).then(offerClassics, () => classics.remove());

  function addBlank() {
    sheet.change(() => sheet.ladders.push(newLadder()));
    focus(sheet.ladders.length - 1, 0);
  }

  function oneMore() {
    asked += 1;
    generate();
  }

  const panel = h(
    "form.panel",
    { onsubmit: (event) => event.preventDefault() },
    h("h2", {}, "Add ladders"),
    h(
      "div.row",
      {},
      form.choice("Letters", "length", { 3: "3", 4: "4", 5: "5", 6: "6" }, "4"),
      form.choice("Difficulty", "difficulty", { "": "Any", easy: "Easy", medium: "Medium", hard: "Hard" }, "easy"),
      form.choice("A step may", "moves", { "": "Change a letter", [RESIZING]: "Change, add or drop" }),
    ),
    h("div.row", {}, button("Generate", oneMore, ".primary"), button("Write my own", addBlank), classics),
    status,
  );
  return form.restore(panel);
}
