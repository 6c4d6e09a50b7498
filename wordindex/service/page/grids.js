// Square and spiral: type into a grid and see it filled.

import { ask, latest } from "./api.js";
import { wordLink } from "./card.js";
import { button, fill, h, heading, plural, statusLine } from "./dom.js";
import * as form from "./form.js";
import { face, lettersOf } from "./tiles.js";

const sizes = (...sides) => Object.fromEntries(sides.map((side) => [side, `${side} × ${side}`]));

const cellsOf = (rows) =>
  rows.split(" ").map((row) => row.split(/(\?)/).flatMap((part) => (part === "?" ? "" : lettersOf(part))));

/** A grid of one-letter inputs that keeps its rows, with ? for an empty cell, in a hidden field. */
function gridInput(rowsField, side) {
  const saved = cellsOf(rowsField.value);
  const cells = Array.from({ length: side * side }, (_, n) => {
    const [row, column] = [Math.floor(n / side), n % side];
    const go = (offset) => cells[n + offset]?.focus();
    return h("input", {
      ...form.TYPED,
      "aria-label": `Row ${row + 1}, column ${column + 1}`,
      value: saved[row]?.[column],
      onfocus: (event) => event.target.select(),
      oninput: (event) => {
        if (event.isComposing && !/^\p{L}$/u.test(event.target.value)) return;
        const typed = event.target.value;
        event.target.value = "";
        const letters = lettersOf(typed).slice(0, cells.length - n);
        letters.forEach((letter, offset) => (cells[n + offset].value = letter));
        save();
        if (typed) go(Math.max(letters.length, 1));
      },
      onkeydown: (event) => {
        const moves = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -side, ArrowDown: side };
        if (event.key in moves) event.preventDefault(), go(moves[event.key]);
        else if (event.key === "Backspace" && !event.target.value) go(-1);
      },
    });
  });
  function save() {
    const row = (_, r) => cells.slice(r * side, (r + 1) * side).map((cell) => cell.value || "?").join("");
    rowsField.value = cells.some((cell) => cell.value) ? Array.from({ length: side }, row).join(" ") : "";
  }
  save();
  const grid = h("div.grid", { role: "group", "aria-label": "Grid", style: `--side: ${side}` }, cells);
  grid.suggest = (rows) => cells.forEach((cell, n) => (cell.placeholder = rows ? lettersOf(rows[Math.floor(n / side)])[n % side] : ""));
  return grid;
}

function filledGrid(rows, typed, path) {
  const given = cellsOf(typed);
  const cell = (letter, r, c) =>
    h(given[r]?.[c] ? "span.tile.marked" : "span.tile", {}, h("span.letter", {}, face(letter)));
  const line = path && h(
    "svg",
    { viewBox: `0 0 ${rows.length} ${rows.length}` },
    h("polyline", { points: path.map(([r, c]) => `${c + 0.5},${r + 0.5}`).join(" ") }),
    h("circle", { cx: path[0][1] + 0.5, cy: path[0][0] + 0.5, r: 0.36 }),
  );
  const cells = rows.map((row, r) => lettersOf(row).map((letter, c) => cell(letter, r, c)));
  return h("div.grid", { role: "img", "aria-label": rows.join(", "), style: `--side: ${rows.length}` }, cells, line);
}

/** `find` gives a query's results and what to say of them; `caption` describes one. */
function gridView({ prompt, find, caption }, ...fields) {
  const status = statusLine();
  const shown = h("section.panel");
  const rows = h("input", { type: "hidden", name: "rows" });
  const holder = h("div.row");
  const search = latest(status, async (signal, query) => {
    const grid = holder.firstChild;
    grid.suggest();
    fill(shown);
    if (!query.rows) return status.say(prompt);
    status.say("Searching…");
    const [results, message] = await find(query, signal);
    const figure = (each) => h("figure", {}, filledGrid(each.rows, query.rows, each.path), h("figcaption", {}, caption(each)));
    grid.suggest(results[0]?.rows);
    fill(shown, results.length > 0 && h("div.gallery", {}, results.map(figure)));
    status.say(message);
  });
  const clear = button("Clear", () => {
    rows.value = "";
    lay();
    query.requestSubmit();
  });
  const query = form.liveForm(search, h("div.row", {}, fields, clear), holder, rows);
  const lay = () => fill(holder, gridInput(rows, Number(query.elements.size.value)));
  query.elements.size.addEventListener("input", lay);
  lay();
  return [status, h("div.split", {}, query, shown)];
}

const SQUARES_SHOWN = 12;

export const square = () => [
  heading("Word square", "Type any letters that you want. Every row and column becomes a word."),
  gridView(
    {
      prompt: "Type a word along the top, such as heart.",
      caption: (found) => [...new Set([...found.rows, ...found.columns])].map(wordLink),
      async find(query, signal) {
        const wanted = { ...query, all: true, limit: SQUARES_SHOWN, distinct: query.double };
        const { results, complete, notes } = await ask("square", wanted, signal);
        if (!results.length) return [results, complete ? `${notes.join(" ")} ${query.vocab ? "Try the full vocab." : ""}` : "The search ran out of time."];
        return [results, `${complete ? "" : "The first "}${plural(results.length, "square")}.`];
      },
    },
    form.choice("Size", "size", sizes(3, 4, 5, 6, 7), "5"),
    form.vocab("common"),
    form.choice("Down", "double", { "": "As across", true: "Different" }),
  ),
];

export const spiral = () => [
  heading("Spiral", "A word that starts in a corner, winds round either way and ends in the middle."),
  gridView(
    {
      prompt: "Type the letters that you have, and leave the rest empty.",
      caption: (found) => [wordLink(found.word), h("br"), `${found.corner}, ${found.direction}`],
      async find(query, signal) {
        const { results, complete } = await ask("spiral", { ...query, limit: 24 }, signal);
        return [results, `${complete ? "" : "The first "}${plural(results.length, "word")}.`];
      },
    },
    form.choice("Size", "size", sizes(3, 4, 5), "3"),
    form.vocab(),
  ),
];
