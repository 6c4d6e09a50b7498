// Setting a crossword: blocks, the setter's own entries, and a fill of the rest.

import { inAddress, queryString, remember } from "../../../page/shared/address.js";
import { hasAnswer } from "../../../page/shared/api.js";
import { button, fill, h, heading, smallButton } from "../../../page/shared/dom.js";
import * as form from "../../../page/shared/form.js";
import { latest, statusLine } from "../../../page/shared/status.js";
import { face, lettersOf } from "../../../page/shared/tiles.js";
import { undoable } from "../../../page/shared/undo.js";
import { candidatePanel } from "./candidates.js";
import { cluePanel } from "./clues.js";
import { fills } from "./fills.js";
import {
  BLOCK,
  cellsOf,
  fromAddress,
  isFull,
  LARGEST,
  rowsOf,
  shownCells,
  slotsOf,
  toAddress,
  withoutSlots,
  written,
} from "./grid.js";
import { crosswordSquares } from "./squares.js";
import { emptyGrid, STARTERS } from "./starters.js";

const [MINI] = Object.values(STARTERS);

export function crossword() {
  const [status, holder] = [statusLine(), h("div")];
  let puzzle = fromAddress(inAddress(), MINI);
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
    [filling.textContent, keep.disabled] = [puzzle.filled && isFull(puzzle) ? "Refill" : "Fill", !puzzle.filled];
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

  function write(pairs, field) {
    const isAsItIs = ([n, text]) => text === puzzle.typed[n] && text === shownCells(puzzle)[n];
    if (!pairs.every(isAsItIs)) change(written(puzzle, pairs), field);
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

  const nextFill = fills();
  const search = latest(status, async (signal) => {
    const { found, complete, notes } = await nextFill(puzzle, form.valuesOf(options), signal);
    if (!found) return status.fault(complete ? notes : "Time ran out. Try again, or add a block or two.");
    const isSame = found.cells.join() === puzzle.filled?.join();
    change({ filled: found.cells });
    status.say(
      isSame ? "No other fill was found." : "Filled.",
      found.mean_rating !== undefined && `Mean rating ${found.mean_rating}.`,
      found.faults.length > 0 && `${found.words} words, ${found.blocks} blocks. But ${found.faults.join(", and ")}.`,
      found.weakest.length > 0 && ["Weakest:", ...found.weakest.map((word) => avoidButton(word, found.entries))],
    );
    status.scrollIntoView({ block: "nearest" });
  });

  const avoidButton = (word, entries) =>
    smallButton(`${word} ×`, `Avoid ${word}`, () => {
      const { avoid } = options.elements;
      avoid.value = [avoid.value.trim(), word].filter(Boolean).join(", ");
      const { cells } = slotsOf(puzzle).find((slot) => slot.name === entries.find((each) => each.word === word).slot);
      change({ filled: withoutSlots(puzzle, cells) });
      search();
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
    holder.scrollIntoView({ block: "nearest" });
  }

  holder.addEventListener("keydown", (event) => {
    const isRedo = event.key.toLowerCase() === "y" || event.shiftKey;
    if (!((event.ctrlKey || event.metaKey) && /^[yz]$/i.test(event.key))) return;
    event.preventDefault();
    (isRedo ? redo : undo).click();
  });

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
