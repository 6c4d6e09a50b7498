// A grid's letters as text: rows between spaces, with ? for an empty cell.

import { isLongLetter, lettersOf } from "../shared/tiles.js";

const PIECE = /\[[^\]]*\]|[?._-]|[^?._[-]+/g;

/** The cells of one row, with "" for an empty one. */
export const cellsOf = (row) =>
  (row.match(PIECE) ?? []).flatMap((piece) => ("?._-".includes(piece) ? "" : lettersOf(piece)));

/** A line to a row and a letter or nothing to a cell, as from a spreadsheet; or null. */
function tableOf(text) {
  const lines = text.replace(/[\r\n]+$/, "").split(/\r\n|[\r\n]/);
  const between = text.includes("\t") ? "\t" : lines.length > 1 && [",", ";"].find((sign) => text.includes(sign));
  if (!between && lines.length === 1) return null;
  const table = lines.map((line) => (between ? line.split(between) : line.trim().split(/ +/)).map(cellsOf));
  return table.flat().every((cell) => cell.length <= 1) ? table.map((row) => row.map(([cell = ""]) => cell)) : null;
}

/** As a grid may be pasted: its letters may be spaced out, with nothing to show where a row ends. */
export function pastedGrid(text) {
  const table = tableOf(text);
  if (table) return table;
  const grid = gridOf(text);
  if (grid.some((row) => row.length > 1)) return grid;
  const [cells, side] = [grid.flat(), Math.sqrt(grid.flat().length)];
  const isSquare = Number.isInteger(side) && side > 2;
  return isSquare ? Array.from({ length: side }, (_, r) => cells.slice(r * side, (r + 1) * side)) : [cells];
}

export const gridOf = (text) =>
  text
    .trim()
    .split(/[\s/,;|]+/)
    .filter(Boolean)
    .map(cellsOf);

/** Where two cells would read as one letter, as c and h may, the second is in brackets. */
const rowText = (row) =>
  row
    .map((cell, n) => (cell && row[n - 1] && isLongLetter(row[n - 1].at(-1) + cell[0]) ? `[${cell}]` : cell || "?"))
    .join("");

/** The top left of a grid, or nothing if that is empty. */
export function textOfGrid(grid, side) {
  const rows = Array.from({ length: side }, (_, r) => Array.from({ length: side }, (_, c) => grid[r]?.[c] ?? ""));
  return rows.flat().some(Boolean) ? rows.map(rowText).join(" ") : "";
}

/** The side of the smallest square that has all the letters. */
export const sideOf = (grid) =>
  Math.max(0, ...grid.map((row, r) => (row.some(Boolean) ? Math.max(r, row.findLastIndex(Boolean)) + 1 : 0)));
