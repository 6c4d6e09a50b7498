// Setting a crossword: blocks, the setter's own entries, and a fill of the rest.

import { inAddress, queryString, remember } from "../shared/address.js";
import { ask, hasAnswer } from "../shared/api.js";
import { wordLink } from "../shared/card.js";
import { button, fill, h, heading } from "../shared/dom.js";
import * as form from "../shared/form.js";
import { latest, statusLine } from "../shared/status.js";
import { face, lettersOf } from "../shared/tiles.js";
import { undoable } from "../shared/undo.js";
import { candidatePanel } from "./candidates.js";
import { cluePanel } from "./clues.js";
import { BLOCK, cellsOf, fromAddress, LARGEST, rowsOf, toAddress } from "./grid.js";
import { crosswordSquares } from "./squares.js";
import { emptyGrid, STARTERS } from "./starters.js";

const [MINI] = Object.values(STARTERS);

export function crossword() {
  const [status, holder] = [statusLine(), h("div")];
  let puzzle = fromAddress(inAddress(), MINI);
  let fills = puzzle.filled ? 1 : 0;
  const steps = undoable(
    () => queryString(toAddress(puzzle)).toString(),
    (text) => show(fromAddress(new URLSearchParams(text), MINI)),
  );
  const query = () => ({ rows: rowsOf(puzzle.typed, puzzle.width), ...form.valuesOf(options) });
  const placesBlocks = () => tools.elements.blocks.checked;

  function save() {
    remember({ ...toAddress(puzzle), ...form.shareable(options), ...form.shareable(tools), ...clues.values() });
    [undo.disabled, redo.disabled] = [!steps.canUndo(), !steps.canRedo()];
  }

  function show(next) {
    const isResized = next.width !== puzzle.width || next.typed.length !== puzzle.typed.length;
    puzzle = next;
    if (isResized || !holder.firstChild) {
      fill(holder, crosswordSquares({ puzzle: () => puzzle, put, placesBlocks, moved: candidates.refresh }));
    }
    holder.firstChild.draw();
    [filling.textContent, keep.disabled] = [puzzle.filled ? "Refill" : "Fill", !puzzle.filled];
    search.cancel();
    status.say();
    save();
    candidates.refresh();
    clues.refresh();
  }

  function change(changes, field) {
    steps.mark(field);
    show({ ...puzzle, ...changes });
  }

  /** A fill stays for as long as it agrees with what is typed. */
  function write(pairs, field) {
    const typed = Object.assign([...puzzle.typed], Object.fromEntries(pairs));
    const agrees = (cell, n) => cell === typed[n] || (!typed[n] && cell !== BLOCK);
    if (pairs.every(([n, text]) => puzzle.typed[n] === text)) return;
    change({ typed, filled: puzzle.filled?.every(agrees) ? puzzle.filled : null }, field);
  }

  function put(n, text) {
    const opposite = puzzle.typed.length - 1 - n;
    const isAboutBlocks = text === BLOCK || puzzle.typed[n] === BLOCK;
    const follows =
      isAboutBlocks && !tools.elements.lopsided.checked && (text === BLOCK || puzzle.typed[opposite] === BLOCK);
    write(
      [...(follows ? [[opposite, text === BLOCK ? BLOCK : ""]] : []), [n, text]],
      !isAboutBlocks && holder.firstChild.currentSlot()?.name,
    );
  }

  const search = latest(status, async (signal) => {
    const { results, complete, notes } = await ask("fill", { ...query(), seed: fills++ || null }, signal);
    if (results.length === 0) {
      return complete ? status.fault(notes) : status.fault("Time ran out. Try again, or add a block or two.");
    }
    const [{ rows, weakest, mean_rating }] = results;
    const isSame = rowsOf(cellsOf(rows).cells, puzzle.width).join("/") === toAddress(puzzle).fill;
    change({ filled: cellsOf(rows).cells });
    status.say(
      isSame ? "That is the same fill again." : "Filled.",
      mean_rating !== undefined && `Mean rating ${mean_rating}.`,
      weakest.length > 0 && ["Weakest:", weakest.map(wordLink)].flat(),
    );
  });

  const candidates = candidatePanel({
    query,
    slot: () => holder.firstChild.currentSlot(),
    take: (slot, word) => write(lettersOf(word).map((letter, place) => [slot.cells[place], face(letter)])),
  });
  const clues = cluePanel({
    puzzle: () => puzzle,
    choose: (slot) => holder.firstChild.choose(slot),
    titled: save,
    write(entry, clue) {
      steps.mark(`clue ${entry}`);
      puzzle.clues.set(entry, clue);
      save();
    },
  });

  const filling = button("Fill", () => search(), ".primary");
  const keep = button("Keep it", () => change({ typed: puzzle.filled, filled: null }));
  const [undo, redo] = [button("Undo", steps.undo), button("Redo", steps.redo)];
  const liveForm = (...fields) =>
    form.restore(h("form.row", { onsubmit: (event) => event.preventDefault(), oninput: () => show(puzzle) }, fields));
  const tools = liveForm(form.tick("Place blocks", "blocks"), form.tick("No symmetry", "lopsided"));
  const options = liveForm(
    form.vocab("full"),
    form.dictionary(),
    form.text("Avoid", "avoid", "", ".wide"),
    form.tick("Phrases", "phrases"),
    form.tick("Names", "proper"),
  );
  status.remedies = {
    form: options,
    helps: (changes, signal) => hasAnswer("fill", { ...query(), ...changes }, signal),
    apply(changes) {
      form.setValues(options, changes);
      search();
    },
  };

  function begin(grid) {
    const { width, cells } = cellsOf(grid.split("/"));
    change({ width, typed: cells, filled: null });
  }

  queueMicrotask(() => show(puzzle));
  return [
    heading(
      "Crossword",
      "Type your own entries, and fill the rest. Click a square again to turn between across and down.",
    ),
    h(
      "div.split.crossword",
      {},
      h("section.panel", {}, tools, holder, h("div.row", {}, filling, keep, undo, redo), status),
      h("div", {}, candidates, h("section.panel", {}, h("h2", {}, "Words to use"), options), newGrids(begin)),
    ),
    clues,
  ];
}

function newGrids(begin) {
  const side = (label, name) =>
    form.field(label, h("input", { name, type: "number", min: 2, max: LARGEST, value: 9, required: true }));
  const onsubmit = (event) => {
    event.preventDefault();
    const { columns, rows } = form.valuesOf(event.target);
    begin(emptyGrid(Number(columns), Number(rows)));
  };
  return h(
    "section.panel",
    {},
    h("h2", {}, "Start from"),
    h(
      "div.candidates",
      {},
      Object.entries(STARTERS).map(([name, grid]) => button(name, () => begin(grid), ".small")),
    ),
    h("form.row", { onsubmit }, side("Columns", "columns"), side("Rows", "rows"), h("button", {}, "Empty grid")),
  );
}
