// A crossword as data: its cells, its numbered slots, and its form in the address.
//
// `typed` has the setter's own cells: a letter, BLOCK, or "" if empty. `filled` has those and a fill's, or is null.
// `clues` maps an entry's letters to the setter's clue, so that a clue follows its word through refills and renumbering.

import { face, lettersOf } from "../../../page/shared/tiles.js";

export const BLOCK = "#";
export const LARGEST = 25;
const CELL = /\[([^\]]+)\]|\P{M}\p{M}*/gu;

/** Rows as the service writes them, and the width of the first. Longer and shorter rows are made to fit. */
export function cellsOf(rows) {
  const read = ([text, long]) => (text === BLOCK ? BLOCK : face(lettersOf(long ?? text).join("")));
  const all = rows.slice(0, LARGEST).map((row) => [...row.replaceAll(" ", "").matchAll(CELL)].map(read));
  const width = Math.max(Math.min(all[0].length, LARGEST), 2);
  return { width, cells: all.flatMap((row) => Array.from({ length: width }, (_, n) => row[n] ?? "")) };
}

export function rowsOf(cells, width) {
  const texts = cells.map((cell) => (cell.length > 1 ? `[${cell}]` : cell || "."));
  const row = (n) => texts.slice(n * width, (n + 1) * width);
  // Apart, so that c and h are not read as one letter; but a lone row's spaces would part rows.
  const isAmbiguous = (n) => lettersOf(row(n).join("")).length < row(n).filter((cell) => /\p{L}/u.test(cell)).length;
  return Array.from({ length: cells.length / width }, (_, n) => row(n).join(isAmbiguous(n) ? " " : ""));
}

/** Those across, and then those down. */
export function slotsOf({ typed, width }) {
  const isWhite = (n) => typed[n] !== undefined && typed[n] !== BLOCK;
  const next = (n, isDown) => (isDown ? n + width : (n + 1) % width ? n + 1 : -1);
  const runFrom = (n, isDown) => (isWhite(n) ? [n, ...runFrom(next(n, isDown), isDown)] : []);
  const starts = (n, isDown) => !isWhite(isDown ? n - width : n % width ? n - 1 : -1) && runFrom(n, isDown).length > 1;
  const firsts = [...typed.keys()].filter((n) => starts(n, false) || starts(n, true));
  return [false, true].flatMap((isDown) =>
    firsts.flatMap((n, before) =>
      starts(n, isDown)
        ? { name: `${before + 1}${isDown ? "D" : "A"}`, number: before + 1, isDown, cells: runFrom(n, isDown) }
        : [],
    ),
  );
}

export const shownCells = (puzzle) => puzzle.filled ?? puzzle.typed;

/** A slot's letters, or "" until it has them all. */
export function entryIn(puzzle, slot) {
  const letters = slot.cells.map((n) => shownCells(puzzle)[n]);
  return letters.every(Boolean) ? letters.join("") : "";
}

/** How many of the setter's clues are for entries that one puzzle has, and another has not. */
export function cluesLost(puzzle, next) {
  const entriesOf = (each) => slotsOf(each).map((slot) => entryIn(each, slot));
  const staying = entriesOf(next);
  return entriesOf(puzzle).filter((entry) => puzzle.clues.get(entry) && !staying.includes(entry)).length;
}

export const isFull = (puzzle) => shownCells(puzzle).every(Boolean);

/** The cells on show, less the fill's letters in every slot through some cells. */
export function withoutSlots(puzzle, through) {
  const slots = slotsOf(puzzle).filter((slot) => slot.cells.some((n) => through.includes(n)));
  const gone = new Set([...through, ...slots.flatMap((slot) => slot.cells)]);
  return shownCells(puzzle).map((cell, n) => (gone.has(n) ? puzzle.typed[n] : cell));
}

/** With some cells written, as pairs of a number and a text. The fill stays, but for the slots that they disturb. */
export function written(puzzle, pairs) {
  const typed = Object.assign([...puzzle.typed], Object.fromEntries(pairs));
  if (!puzzle.filled) return { ...puzzle, typed };
  const disturbed = pairs.filter(([n, text]) => text !== puzzle.filled[n]).map(([n]) => n);
  const filled = withoutSlots({ ...puzzle, typed, filled: withoutSlots(puzzle, disturbed) }, disturbed);
  return { ...puzzle, typed, filled: filled.every((cell, n) => cell === typed[n]) ? null : filled };
}

export const toAddress = ({ typed, filled, width, clues }) => ({
  grid: rowsOf(typed, width).join("/"),
  fill: filled && rowsOf(filled, width).join("/"),
  clue: [...clues].map(([entry, clue]) => `${entry}=${clue}`),
});

export function fromAddress(address, usual) {
  const { width, cells: typed } = cellsOf((address.get("grid") || usual).split("/"));
  const filled = address.get("fill") && cellsOf(address.get("fill").split("/")).cells;
  const clues = new Map(address.getAll("clue").map((text) => text.split(/=(.*)/s, 2)));
  return { width, typed, filled: filled?.length === typed.length ? filled : null, clues };
}
