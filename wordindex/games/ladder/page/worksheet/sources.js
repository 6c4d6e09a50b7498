// Where a sheet's ladders come from: generated, made from spelling words, classics, or written by hand.

import { ask, Refusal } from "../../../../page/shared/api.js";
import { button, h, plural } from "../../../../page/shared/dom.js";
import * as form from "../../../../page/shared/form.js";
import { latest, statusLine } from "../../../../page/shared/status.js";
import { isEmpty, newLadder, wordsOf } from "./sheet.js";

const WORD = /\p{L}[\p{L}\p{M}'’-]*/gu; // so that a pasted list may have numbers and bullets

export function sources(sheet, focus) {
  const status = statusLine();

  function add(puzzles, notes = [], replaced = []) {
    const made = puzzles.map((puzzle) => newLadder(puzzle.solution));
    const kept = sheet.ladders.filter((ladder) => !(isEmpty(ladder) || replaced.includes(ladder)));
    sheet.change(() => Object.assign(sheet, { ladders: [...kept, ...made] }));
    const added = puzzles.length === 1 ? `${puzzles[0].start} to ${puzzles[0].end}` : plural(puzzles.length, "puzzle");
    status.say(`Added ${added}.`, notes);
    return made;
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

  const spellingWords = () => [...new Set(panel.elements.spelling.value.toLowerCase().match(WORD))];
  let featured = []; // the ladders that were last made from them
  const feature = latest(status, async (signal, replaced) => {
    const { moves, difficulty } = form.valuesOf(panel);
    featured = [];
    if (spellingWords().length === 0) return status.say("Type or paste the spelling words first.");
    const { results, notes } = await placing(spellingWords(), { moves, difficulty }, signal);
    featured = add(results, notes, replaced);
  });

  const classics = h("label.wide", { hidden: true }, h("span", {}, "One of Lewis Carroll's"));
  const offerClassics = ({ results }) => {
    const options = results.map((each, n) =>
      h("option", { value: n }, `${each.start} to ${each.end} (${plural(each.steps, "step")})`),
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
    h("h2", {}, "Add puzzles"),
    h(
      "div.row",
      {},
      form.choice("Letters", "length", { 3: "3", 4: "4", 5: "5", 6: "6" }, "4"),
      form.choice("Difficulty", "difficulty", { "": "Any", easy: "Easy", medium: "Medium", hard: "Hard" }, "easy"),
      form.choice("A step may", "moves", { "": "Change a letter", "substitute,insert,delete": "Change, add or drop" }),
    ),
    h("div.row", {}, button("Generate", oneMore, ".primary"), button("Write my own", addBlank), classics),
    h(
      "details",
      {},
      h("summary", {}, "From my spelling words"),
      h(
        "div.row",
        {},
        form.field("Spelling words", h("textarea", { name: "spelling", rows: 4, ...form.TYPED }), ".wide"),
      ),
      h(
        "div.row",
        {},
        button("Make puzzles", () => feature()),
      ),
    ),
    status,
  );
  status.remedies = {
    form: panel,
    async helps(changes, signal) {
      const { results } = await ask("puzzle", { featuring: spellingWords(), ...changes }, signal);
      const placed = (ladders) => spellingWords().filter((word) => ladders.flat().includes(word)).length;
      return placed(results.map((puzzle) => puzzle.solution)) > placed(featured.map(wordsOf));
    },
    apply(changes) {
      form.setValues(panel, changes);
      feature(featured);
    },
  };
  return form.restore(panel);
}

/** Puzzles of the difficulty wanted, and then of any, for the words that those leave out. */
async function placing(featuring, options, signal) {
  const wanted = options.difficulty ? await ask("puzzle", { featuring, ...options }, signal).catch(orNone) : orNone();
  const rest = featuring.filter((word) => !wanted.results.some((puzzle) => puzzle.solution.includes(word)));
  if (rest.length === 0) return wanted;
  const asked = ask("puzzle", { featuring: rest, moves: options.moves }, signal);
  const { results, notes } = await (wanted.results.length > 0 ? asked.catch(orNone) : asked);
  const others = results.filter((puzzle) => options.difficulty && puzzle.difficulty !== options.difficulty).length;
  const remark = others > 0 ? `${others} could not be ${options.difficulty}.` : [];
  return { results: [...wanted.results, ...results], notes: [remark, notes].flat() };
}

function orNone(error) {
  if (error && !(error instanceof Refusal)) throw error;
  return { results: [], notes: error ? [error.said] : [] };
}
