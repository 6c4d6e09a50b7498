// Between the crossword on the page and the service's documents.

import { ask } from "../../../page/shared/api.js";
import { inBase64 } from "../../../page/shared/files.js";
import { marksAsText, rowsOf } from "./grid.js";

/** The document of a puzzle that has some cells, as `text`. `more` may give its source, credits and clues. */
export const draftOf = ({ width, marks }, cells, signal, more = {}) =>
  ask("../page/crossword-draft", { rows: rowsOf(cells, width), marks: marksAsText(marks), ...more }, signal);

/** Ask about the fills of a puzzle that has some cells. */
export async function askToFill(puzzle, cells, options, signal) {
  const { text } = await draftOf(puzzle, cells, signal);
  return ask("fill", { ...options, rows: [text] }, signal);
}

/** A file, as the values of an address. */
export async function valuesIn(file, signal) {
  const data = await inBase64(file);
  const { remarks, notes: _, ...values } = await ask("../page/crossword-opening", { data }, signal);
  return { ...values, notes: remarks };
}
