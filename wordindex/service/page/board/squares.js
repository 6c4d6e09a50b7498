// A board's squares, to type on. A face is a tile's letter in capitals, or in lower case for a blank.

import { h } from "../shared/dom.js";
import { TYPED } from "../shared/form.js";
import { face, isLongLetter, lettersOf } from "../shared/tiles.js";

const PREMIUMS = { T: "3W", D: "2W", Q: "4W", t: "3L", d: "2L", q: "4L" };
const columnName = (column) => String.fromCharCode(65 + column);
const isBlank = (text) => text !== "" && text === text.toLowerCase();
const inCgp = (text) => (text.length > 1 ? `[${text}]` : text || ".");

/** Rows of faces as the board of a CGP string. */
export const asCgp = (rows) =>
  rows
    .map((row) =>
      row
        .map(inCgp)
        .join("")
        .replace(/\.+/g, (run) => run.length),
    )
    .join("/");

/** The squares of a play's word, each with its face. */
export function squaresOf({ square, word }, width) {
  const [, before, row, after] = square.match(/^([A-Z]?)(\d+)([A-Z]?)$/) ?? [];
  if (!row) return [];
  const first = (row - 1) * width + (before || after).charCodeAt(0) - 65;
  return lettersOf(word).map((letter, n) => [first + n * (before ? width : 1), letter]);
}

/** `changed` is given the rows after each edit. A second click turns the way of typing, and ? makes a blank. */
export function boardSquares(layout, faces, changed) {
  const width = layout[0].length;
  let step = 1;
  let justTyped = null;
  let wasFocused = false;

  function show(n, preview = "") {
    cells[n].value = faces[n];
    cells[n].placeholder = preview || PREMIUMS[layout[Math.floor(n / width)][n % width]] || "";
    cells[n].dataset.kind = (faces[n] && "tile") || (preview && "new") || cells[n].placeholder;
    cells[n].classList.toggle("blank", isBlank(faces[n] || preview));
  }

  function put(n, text) {
    faces[n] = text;
    show(n);
    changed(layout.map((_, row) => faces.slice(row * width, (row + 1) * width)));
  }

  function go(n, by) {
    if (Math.abs(by) !== 1 || Math.floor((n + by) / width) === Math.floor(n / width)) cells[n + by]?.focus();
  }

  function type(n, text) {
    const [last, [letter = ""]] = [justTyped, lettersOf(text)];
    if (text === "?")
      return put(last ?? n, isBlank(faces[last ?? n]) ? face(faces[last ?? n]) : faces[last ?? n].toLowerCase());
    if (last !== null && letter && isLongLetter(faces[last] + letter)) return put(last, faces[last] + face(letter));
    put(n, face(letter));
    justTyped = n;
    go(n, step);
  }

  function typed(event, n) {
    show(n);
    if (!event.data) return put(n, "");
    let at = n;
    for (const text of event.data) {
      type(at, text);
      at = Math.max(cells.indexOf(document.activeElement), 0);
    }
  }

  function pressed(event, n) {
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
    if (!by && event.key !== "Backspace") return;
    event.preventDefault();
    justTyped = null;
    if (by) return go(n, by);
    if (!faces[n]) go(n, -step);
    put(cells.indexOf(document.activeElement), "");
  }

  function clicked(n) {
    if (wasFocused) step = step === 1 ? width : 1;
    element.classList.toggle("down", step !== 1);
    justTyped = null;
    cells[n].select();
  }

  const cells = faces.map((_, n) =>
    h("input", {
      ...TYPED,
      "aria-label": `Square ${Math.floor(n / width) + 1}${columnName(n % width)}`,
      tabindex: n === Math.floor(faces.length / 2) ? 0 : -1,
      onpointerdown: (event) => {
        wasFocused = document.activeElement === event.target;
      },
      onfocus: (event) => event.target.select(),
      onclick: () => clicked(n),
      oninput: (event) => typed(event, n),
      onkeydown: (event) => pressed(event, n),
    }),
  );
  const edge = (text) => h("span", { "aria-hidden": "true" }, text);
  const element = h(
    "div.board-squares",
    { role: "group", "aria-label": "Board", style: `--columns: ${width}` },
    edge(),
    [...layout[0]].map((_, column) => edge(columnName(column))),
    layout.map((_, row) => [edge(row + 1), cells.slice(row * width, (row + 1) * width)]),
  );
  element.preview = (play) => {
    const shown = new Map(play ? squaresOf(play, width) : []);
    for (const n of cells.keys()) show(n, faces[n] ? "" : shown.get(n));
  };
  element.preview();
  return element;
}
