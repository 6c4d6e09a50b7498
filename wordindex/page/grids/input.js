// A grid to type in, a letter to a cell.

import { h } from "../shared/dom.js";
import { TYPED } from "../shared/form.js";
import { isLongLetter, lettersOf } from "../shared/tiles.js";
import { gridOf, pastedGrid, sideOf, textOfGrid } from "./cells.js";

const isWhole = (grid) => grid.length > 1 && grid.every((row) => row.length === grid.length);

/**
 * It keeps its letters in the hidden field `rows`, with any that a smaller size has put out of sight.
 * `resize` is offered the side of a whole grid that is pasted, and says whether it took it.
 */
export function gridInput(rows, side, resize) {
  const grid = gridOf(rows.value);
  let justTyped = null; // the cell that the last key filled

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

  /** Gives the cell to go on to. A space passes over a cell, unless it only follows a finished row. */
  function key(n, typed) {
    const [before, [letter = ""]] = [justTyped, lettersOf(typed)];
    justTyped = null;
    if (before !== null && letter && isLongLetter(cells[before].value + letter)) {
      put(before, cells[before].value + letter);
      return n;
    }
    if (/[\s/,|]/.test(typed) && before !== null && before % side === side - 1) return n;
    put(n, letter);
    justTyped = n;
    return n + 1;
  }

  /** A whole grid starts at the top; anything else, where the cursor is. */
  function paste(n, text) {
    const pasted = pastedGrid(text);
    let next = isWhole(pasted) ? 0 : n;
    for (const row of pasted) {
      for (const letter of row.slice(0, cells.length - next)) put(next++, letter);
      if (pasted.length > 1) next = Math.ceil(next / side) * side;
    }
    justTyped = null;
    return next;
  }

  const isOtherSize = (pasted) => isWhole(pasted) && pasted.length !== side;

  function typed(event, n) {
    if (event.isComposing && !/^\p{L}$/u.test(event.data)) return;
    const text = event.inputType?.startsWith("delete") ? "" : (event.data ?? cells[n].value);
    if (isOtherSize(pastedGrid(text)) && resize(pastedGrid(text))) return;
    cells[n].value = letterAt(n);
    if (text) go([...text].length === 1 ? key(n, text) : paste(n, text));
    else put(n, "");
    rows.value = textOfGrid(grid, Math.max(side, sideOf(grid)));
  }

  function pressed(event, n) {
    const moves = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -side, ArrowDown: side };
    if (!(event.key in moves || event.key === "Backspace")) return;
    justTyped = null;
    if (event.key in moves) event.preventDefault();
    if (event.key in moves && cells[n + moves[event.key]]) go(n + moves[event.key]);
    else if (event.key === "Backspace") go(cells[n].value ? n : n - 1);
  }

  function clicked(n) {
    justTyped = null;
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
      onkeydown: (event) => pressed(event, n),
    }),
  );
  const element = h("div.grid", { role: "group", "aria-label": "Grid", style: `--side: ${side}` }, cells);
  element.suggest = (answer) => {
    const letters = answer?.flatMap(lettersOf) ?? [];
    for (const [n, cell] of cells.entries()) cell.placeholder = letters[n] ?? "";
  };
  return element;
}
