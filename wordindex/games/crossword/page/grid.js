// A crossword as data: its cells, its numbered slots, and its form in the address.
//
// `typed` has the setter's own cells: a letter, a rebus, BLOCK, or "" if empty. `filled` has those and a fill's, or is null.
// `clues` maps an entry's letters to the setter's clue, so that a clue follows its word through refills and renumbering.
// `marks` has any of CIRCLE, BAR_RIGHT and BAR_BELOW for each cell. `weak` lists the worst entries of the last fill.

import { face, lettersOf } from "../../../page/shared/tiles.js";

export const BLOCK = "#";
export const [CIRCLE, BAR_RIGHT, BAR_BELOW] = "ORB";
export const LARGEST = 25;
const CELL = /\[([^\]]+)\]|\P{M}\p{M}*/gu;

/** Rows as the service writes them, and the width of the first. Longer and shorter rows are made to fit. */
export function cellsOf(rows) {
  const read = ([text, long]) => (text === BLOCK ? BLOCK : face(long ?? lettersOf(text).join("")));
  const all = rows.slice(0, LARGEST).map((row) => [...row.replaceAll(" ", "").matchAll(CELL)].map(read));
  const width = Math.max(Math.min(all[0].length, LARGEST), 2);
  return { width, cells: all.flatMap((row) => Array.from({ length: width }, (_, n) => row[n] ?? "")) };
}

export function rowsOf(cells, width) {
  const texts = cells.map((cell) => (/^[\p{L}#]?$/u.test(cell) ? cell || "." : `[${cell}]`));
  const row = (n) => texts.slice(n * width, (n + 1) * width);
  // Apart, so that c and h are not read as one letter; but a lone row's spaces would part rows.
  const isAmbiguous = (n) => lettersOf(row(n).join("")).length < row(n).filter((cell) => /\p{L}/u.test(cell)).length;
  return Array.from({ length: cells.length / width }, (_, n) => row(n).join(isAmbiguous(n) ? " " : ""));
}

/** Those across, and then those down. */
export function slotsOf({ typed, width, marks = [] }) {
  const isWhite = (n) => typed[n] !== undefined && typed[n] !== BLOCK;
  const step = (isDown) => (isDown ? width : 1);
  const goesOn = (n, isDown) =>
    isWhite(n) &&
    isWhite(n + step(isDown)) &&
    (isDown || (n + 1) % width > 0) &&
    !marks[n]?.includes(isDown ? BAR_BELOW : BAR_RIGHT);
  const runFrom = (n, isDown) => [n, ...(goesOn(n, isDown) ? runFrom(n + step(isDown), isDown) : [])];
  const starts = (n, isDown) => goesOn(n, isDown) && !goesOn(n - step(isDown), isDown);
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

/**
 * The entry that each slot's clue is kept under, by the slot's name. An unfinished slot keeps the clue of the one word
 * that has left the grid and fits it, so long as most of that word's letters are still there.
 */
export function cluedEntries(puzzle) {
  const slots = slotsOf(puzzle);
  const whole = slots.map((slot) => entryIn(puzzle, slot));
  const gone = [...puzzle.clues.keys()].filter((entry) => !whole.includes(entry));
  function formerEntry(slot) {
    const cells = slot.cells.map((n) => shownCells(puzzle)[n]);
    const pattern = new RegExp(`^${cells.map((cell) => cell.replace(/[^\p{L}\p{M}]/gu, ".") || ".").join("")}$`, "u");
    const fitting = gone.filter((entry) => pattern.test(entry));
    return fitting.length === 1 && 2 * cells.filter(Boolean).length > cells.length ? fitting[0] : "";
  }
  return new Map(slots.map((slot, n) => [slot.name, whole[n] || formerEntry(slot)]));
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

/** With a mark added to a cell or taken from it, and for a symmetric grid's bar, the one opposite as well. */
export function marked(puzzle, n, sign, isSymmetric) {
  const { marks, width } = puzzle;
  const step = { [BAR_RIGHT]: 1, [BAR_BELOW]: width }[sign];
  const cells = step && isSymmetric ? [n, marks.length - 1 - n - step] : [n];
  const added = marks[n].includes(sign) ? "" : sign;
  const next = {
    ...puzzle,
    marks: marks.map((signs, m) => (cells.includes(m) ? signs.replace(sign, "") + added : signs)),
  };
  if (!(step && puzzle.filled)) return next;
  const disturbed = cells.flatMap((cell) => [cell, cell + step]);
  return { ...next, filled: withoutSlots({ ...next, filled: withoutSlots(puzzle, disturbed) }, disturbed) };
}

/** A word's letters as pairs for `written`. A rebus takes as many as it has. */
export function spelt(puzzle, slot, word) {
  const letters = lettersOf(word).map(face);
  return slot.cells.map((n) => [n, letters.splice(0, lettersOf(puzzle.typed[n]).length || 1).join("")]);
}

export const marksAsText = (marks) => marks.flatMap((signs, n) => (signs ? n + signs : [])).join(".");

export const toAddress = ({ typed, filled, width, marks, weak, clues }) => ({
  grid: rowsOf(typed, width).join("/"),
  fill: filled && rowsOf(filled, width).join("/"),
  marks: marksAsText(marks),
  weak,
  clue: [...clues].map(([entry, clue]) => `${entry}=${clue}`),
});

export function fromAddress(address, usual) {
  const { width, cells: typed } = cellsOf((address.get("grid") || usual).split("/"));
  const filled = address.get("fill") && cellsOf(address.get("fill").split("/")).cells;
  const clues = new Map(address.getAll("clue").map((text) => text.split(/=(.*)/s, 2)));
  const signs = new Map(
    [...(address.get("marks") ?? "").matchAll(/(\d+)([ORB]+)/g)].map(([, n, each]) => [Number(n), each]),
  );
  const marks = typed.map((_, n) => signs.get(n) ?? "");
  return {
    width,
    typed,
    filled: filled?.length === typed.length ? filled : null,
    marks,
    weak: address.getAll("weak"),
    clues,
  };
}
