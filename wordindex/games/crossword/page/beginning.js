// The ways to begin a new crossword: from a theme, a file, a pattern of blocks, or an empty grid.

import { ask } from "../../../page/shared/api.js";
import { button, h } from "../../../page/shared/dom.js";
import * as form from "../../../page/shared/form.js";
import { latest, statusLine } from "../../../page/shared/status.js";
import { face, lettersOf } from "../../../page/shared/tiles.js";
import { valuesIn } from "./documents.js";
import { BLOCK, cellsOf, LARGEST, rowsOf, slotsOf } from "./grid.js";
import { emptyGrid, STARTERS } from "./starters.js";

const LARGEST_FILE = 1_000_000; // bytes

const side = (label, name, value, min) =>
  form.field(label, h("input", { name, type: "number", min, max: LARGEST, value, required: true }));

const whenSent = (action) => ({
  onsubmit(event) {
    event.preventDefault();
    action(form.valuesOf(event.target));
  },
});

/** A designed grid as an address has it: the theme is the setter's own, and the rest is a fill. */
function asValues({ rows, entries }) {
  const { width, cells } = cellsOf(rows);
  const isTheme = (slot) => entries.some((entry) => entry.typed && entry.slot === slot.name);
  const theme = slotsOf({ typed: cells, width }).flatMap((slot) => (isTheme(slot) ? slot.cells : []));
  const typed = cells.map((cell, n) => (cell === BLOCK || theme.includes(n) ? cell : ""));
  return { grid: rowsOf(typed, width).join("/"), fill: rowsOf(cells, width).join("/") };
}

/** The start of a phrase's clue, as an address has it: the lengths of its words, which the grid does not keep. */
function asLengths(entry) {
  const words = entry.split(/[\s-]+/).map((word) => lettersOf(word).map(face));
  return words.length > 1 ? `${words.flat().join("")}=(${words.map((word) => word.length).join(",")})` : [];
}

/** `begin` takes a new crossword's values. `options` gives those of the words to use. */
export function beginningPanel({ begin, options }) {
  const status = statusLine();
  const design = latest(status, async (signal, { theme, size, british }) => {
    const entries = theme
      .split(/[,;\n]/)
      .map((entry) => entry.trim())
      .filter(Boolean);
    const query = { ...options(), entries, size, british, seed: Date.now() };
    const { results, complete, notes } = await ask("design", query, signal);
    if (results.length > 0) return begin({ ...asValues(results[0]), clue: british ? entries.flatMap(asLengths) : [] });
    status.fault(complete ? notes : "Time ran out. Try again, or with fewer entries.");
  });
  const open = latest(status, async (signal, file) => {
    if (file.size > LARGEST_FILE || !file.size)
      return status.fault(`${file.name} is empty, or over 1 MB. Give a crossword's file.`);
    begin(await valuesIn(file, signal));
  });
  const chooser = h("input", { type: "file", accept: ".puz,.ipuz,.txt,.csv" });
  chooser.addEventListener("change", () => {
    if (chooser.files[0]) open(chooser.files[0]);
    chooser.value = "";
  });
  return h(
    "section.panel",
    {},
    h("h2", {}, "Start from"),
    h(
      "form.row",
      whenSent(design),
      form.text("A theme", "theme", "spring fever, summer house", ".wide"),
      side("Size", "size", 15, 3),
      form.tick("British", "british"),
      h("button", {}, "Design"),
    ),
    h("div.row", {}, form.field("A .puz or .ipuz file", chooser, ".wide")),
    status,
    h(
      "div.candidates",
      {},
      Object.entries(STARTERS).map(([name, grid]) => button(name, () => begin({ grid }), ".small")),
    ),
    h(
      "form.row",
      whenSent(({ columns, rows }) => begin({ grid: emptyGrid(Number(columns), Number(rows)) })),
      side("Columns", "columns", 9, 2),
      side("Rows", "rows", 9, 2),
      h("button", {}, "Empty grid"),
    ),
  );
}
