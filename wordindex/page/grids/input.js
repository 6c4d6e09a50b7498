// A grid to type in, a letter to a cell.

import { h } from "../shared/dom.js";
import { TYPED } from "../shared/form.js";
import { isHalfALetter, newlyTyped } from "../shared/keys.js";
import { isLongLetter, lettersOf } from "../shared/tiles.js";
import { gridOf, pastedGrid, sideOf, textOfGrid } from "./cells.js";

/** Whether some rows are of one length, and so are the top of a square. */
const isEven = (grid) =>
  grid.length > 1 && grid.every((row) => row.length === grid[0].length && row.length >= grid.length);

/**
 * It keeps its letters in the hidden field `rows`, with any that a smaller size has put out of sight.
 * `resize` is offered pasted rows that are of another size, and says whether it took them.
 */
export function gridInput(rows, side, resize) {
  const grid = gridOf(rows.value);
  let justTyped = null; // the cell that the last key filled
  let isRowDone = false; // and no letter of the next has been typed

  const letterAt = (n) => grid[Math.floor(n / side)]?.[n % side] ?? "";

  function put(n, letter) {
    const [r, c] = [Math.floor(n / side), n % side];
    while (grid.length <= r) grid.push([]);
    grid[r][c] = letter;
    cells[n].value = letter;
  }

  function go(n) {
    const cell = cells[Math.min(Math.max(n, 0), cells.length - 1)];
    cell.focus();
    cell.select();
  }

  /** Gives the cell to go on to. A space passes over a cell and a comma ends a row, unless they follow a finished row. */
  function key(n, typed) {
    const [before, [letter = ""]] = [justTyped, lettersOf(typed)];
    justTyped = null;
    if (before !== null && letter && isLongLetter(cells[before].value + letter)) {
      put(before, cells[before].value + letter);
      return n;
    }
    if (/[\s/,;|]/.test(typed) && isRowDone) return n;
    isRowDone = /[/,;|]/.test(typed) || n % side === side - 1;
    if (/[/,;|]/.test(typed)) return Math.ceil(n / side) * side;
    put(n, letter);
    justTyped = n;
    return n + 1;
  }

  /** A whole grid starts at the top; anything else, where the cursor is. Each row starts under the one before. */
  function paste(n, pasted) {
    const isWhole = isEven(pasted) && pasted.length === side;
    let [first, next] = [isWhole ? 0 : n - (pasted[0]?.length === side ? n % side : 0), n];
    for (const row of pasted) {
      next = first;
      for (const letter of row.slice(0, Math.max(cells.length - next, 0))) put(next++, letter);
      first += side * Math.max(Math.ceil(row.length / side), 1);
    }
    [justTyped, isRowDone] = [null, next % side === 0];
    return next;
  }

  function enter(n, text) {
    const pasted = pastedGrid(text);
    if (isEven(pasted) && pasted[0].length !== side && resize(pasted)) return;
    if (text) go([...text].length === 1 ? key(n, text) : paste(n, pasted));
    else put(n, "");
    keep();
  }

  function keep() {
    rows.value = textOfGrid(grid, Math.max(side, sideOf(grid)));
  }

  function typed(event, n) {
    if (isHalfALetter(event)) return;
    const news = newlyTyped(event);
    cells[n].value = letterAt(n);
    if (!news?.erased) return news && enter(n, news.text);
    const from = Math.max((justTyped ?? n - 1) + 1 - news.erased, 0);
    for (let at = from; at < from + news.erased; at += 1) put(at, "");
    justTyped = null;
    go(from);
    keep();
  }

  /** A box would turn the clipboard's line ends into spaces. */
  function pastedIn(event, n) {
    event.preventDefault();
    enter(n, event.clipboardData.getData("text/plain"));
    rows.dispatchEvent(new InputEvent("input", { bubbles: true }));
  }

  function pressed(event, n) {
    const moves = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -side, ArrowDown: side };
    if (!(event.key in moves || event.key === "Backspace")) return;
    [justTyped, isRowDone] = [null, false];
    if (event.key in moves) event.preventDefault();
    if (event.key in moves && cells[n + moves[event.key]]) go(n + moves[event.key]);
    else if (event.key === "Backspace") go(cells[n].value ? n : n - 1);
  }

  function clicked(n) {
    [justTyped, isRowDone] = [null, false];
    go(n);
  }

  const cells = Array.from({ length: side * side }, (_, n) =>
    h("input", {
      ...TYPED,
      "aria-label": `Row ${Math.floor(n / side) + 1}, column ${(n % side) + 1}`,
      value: letterAt(n),
      onfocus: (event) => event.target.select(),
      onclick: () => clicked(n),
      oninput: (event) => typed(event, n),
      onpaste: (event) => pastedIn(event, n),
      onkeydown: (event) => pressed(event, n),
    }),
  );
  const element = h("div.grid", { role: "group", "aria-label": "Grid", style: `--side: ${side}` }, cells);
  element.suggest = (answer) => {
    const letters = answer?.flatMap(lettersOf) ?? [];
    for (const [n, cell] of cells.entries()) cell.placeholder = letters[n] ?? "";
  };
  element.mark = (faulty) => {
    for (const [n, cell] of cells.entries())
      cell.ariaInvalid = faulty.some(([r, c]) => r * side + c === n) ? "true" : null;
  };
  return element;
}
