// A board's squares, to type on. A face is a tile's letter in capitals, or in lower case for a blank.

import { h } from "../../../page/shared/dom.js";
import { face, lettersOf } from "../../../page/shared/tiles.js";
import { typingGrid } from "../../../page/shared/typing.js";

const PREMIUMS = { T: "3W", D: "2W", Q: "4W", t: "3L", d: "2L", q: "4L" };
const columnName = (column) => String.fromCharCode(65 + column);
const isBlank = (text) => text !== "" && text === text.toLowerCase();
const inCgp = (text) => (text.length > 1 ? `[${text}]` : text || ".");

/** The faces on a layout's squares, as the board of a CGP string. */
export function boardOf(layout, faces) {
  const width = layout[0].length;
  const rows = layout.map((_, row) =>
    faces
      .slice(row * width, (row + 1) * width)
      .map(inCgp)
      .join(""),
  );
  return rows.join("/").replace(/\.+/g, (run) => run.length);
}

/** The squares of a play's word, each with its face. */
export function squaresOf({ square, word }, width) {
  const [, before, row, after] = square.match(/^([A-Z]?)(\d+)([A-Z]?)$/) ?? [];
  if (!row) return [];
  const first = (row - 1) * width + (before || after).charCodeAt(0) - 65;
  return lettersOf(word).map((letter, n) => [first + n * (before ? width : 1), letter]);
}

/** `changed` is given the board after each edit. A ? makes the last tile a blank. */
export function boardSquares(layout, faces, changed) {
  const width = layout[0].length;

  function show(n, preview = "", isEarlier = false) {
    cells[n].value = faces[n];
    cells[n].placeholder = preview || PREMIUMS[layout[Math.floor(n / width)][n % width]] || "";
    cells[n].dataset.kind =
      (faces[n] && "tile") || (preview && (isEarlier ? "earlier" : "new")) || cells[n].placeholder;
    cells[n].classList.toggle("blank", isBlank(faces[n] || preview));
  }

  function put(n, text) {
    faces[n] = text;
    show(n);
    changed(boardOf(layout, faces));
  }

  const toggleBlank = (n) => put(n, isBlank(faces[n]) ? face(faces[n]) : faces[n].toLowerCase());
  const grid = typingGrid({
    width,
    count: faces.length,
    label: (n) => `Square ${Math.floor(n / width) + 1}${columnName(n % width)}`,
    textAt: (n) => faces[n],
    put,
    signs: { "?": (n, last) => toggleBlank(last ?? n) },
    moved: () => element.classList.toggle("down", grid.isDown),
  });
  const cells = grid.boxes;
  const edge = (text) => h("span", { "aria-hidden": "true" }, text);
  const element = h(
    "div.board-squares",
    { role: "group", "aria-label": "Board", style: `--columns: ${width}` },
    edge(),
    [...layout[0]].map((_, column) => edge(columnName(column))),
    layout.map((_, row) => [edge(row + 1), cells.slice(row * width, (row + 1) * width)]),
  );
  /** Show a play, and any that come before it. */
  element.preview = (play, before = []) => {
    const shown = new Map(play ? squaresOf(play, width) : []);
    const earlier = new Map(before.flatMap((each) => squaresOf(each, width)));
    for (const n of cells.keys()) show(n, faces[n] ? "" : (earlier.get(n) ?? shown.get(n)), earlier.has(n));
  };
  element.focused = () => cells.indexOf(document.activeElement);
  element.focusOn = (n) => cells[n]?.focus();
  element.preview();
  return element;
}
