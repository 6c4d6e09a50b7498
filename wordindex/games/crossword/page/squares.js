// A crossword's grid on the screen.

import { h } from "../../../page/shared/dom.js";
import { typingGrid } from "../../../page/shared/typing.js";
import { BAR_BELOW, BAR_RIGHT, BLOCK, CIRCLE, entryIn, shownCells, slotsOf } from "./grid.js";

const BETWEEN_WORDS = " -'’,"; // typed in a phrase, these take no square
const MARKS = { [CIRCLE]: "circled", [BAR_RIGHT]: "bar-right", [BAR_BELOW]: "bar-below" };
const letterOf = (cell) => (cell === BLOCK ? "" : cell);

/** `puzzle` gives the puzzle as it is now, always of one size. While `placesBlocks`, a click makes or removes one. */
export function crosswordSquares({ puzzle, put, placesBlocks, moved }) {
  const { width, typed } = puzzle();
  const isBlock = (n) => puzzle().typed[n] === BLOCK;
  const toggle = (n) => {
    put(n, isBlock(n) ? "" : BLOCK);
    return isBlock(n);
  };
  const grid = typingGrid({
    width,
    count: typed.length,
    label: (n) => `Row ${Math.floor(n / width) + 1}, column ${(n % width) + 1}`,
    textAt: (n) => letterOf(puzzle().typed[n]),
    put,
    signs: {
      [BLOCK]: toggle,
      ".": toggle,
      ...Object.fromEntries([...BETWEEN_WORDS].map((sign) => [sign, () => false])),
    },
    isWall: isBlock,
    isEmpty: (n) => !shownCells(puzzle())[n],
    moved: () => {
      element.draw();
      moved();
    },
  });
  const cells = grid.boxes.map((box) => h("div", {}, h("small", { "aria-hidden": "true" }), box));
  for (const [n, box] of grid.boxes.entries()) box.addEventListener("click", () => placesBlocks() && toggle(n));
  const element = h(
    "div.crossword-squares",
    { role: "group", "aria-label": "Grid", style: `--columns: ${width}` },
    cells,
  );

  /** The slot that typing goes along. An unchecked letter has only one. */
  element.currentSlot = () => {
    const here = slotsOf(puzzle()).filter((slot) => slot.cells.includes(grid.at));
    const slot = here.find((each) => each.isDown === grid.isDown) ?? here[0];
    grid.isDown = slot?.isDown ?? grid.isDown;
    return slot;
  };

  element.at = () => grid.at;
  element.choose = (slot) => grid.moveTo(slot.cells[0], slot.isDown);

  function drawMarks(n) {
    const styles = Object.entries(MARKS).flatMap(([sign, style]) => (puzzle().marks[n].includes(sign) ? style : []));
    cells[n].className = styles.join(" ");
    cells[n].style.setProperty("--letters", [...shownCells(puzzle())[n]].length || 1);
    grid.boxes[n].ariaDescription = isBlock(n) ? "Block" : styles.join(", ").replaceAll("-", " ") || null;
  }

  element.draw = () => {
    const numbers = new Map(slotsOf(puzzle()).map((slot) => [slot.cells[0], slot.number]));
    const current = placesBlocks() ? [] : (element.currentSlot()?.cells ?? []);
    const weak = slotsOf(puzzle()).flatMap((slot) =>
      puzzle().weak.includes(entryIn(puzzle(), slot)) ? slot.cells : [],
    );
    for (const [n, box] of grid.boxes.entries()) {
      drawMarks(n);
      cells[n].classList.toggle("weak", weak.includes(n));
      cells[n].firstChild.textContent = numbers.get(n) ?? "";
      cells[n].classList.toggle("block", isBlock(n));
      cells[n].classList.toggle("current", current.includes(n));
      [box.value, box.placeholder] = [letterOf(puzzle().typed[n]), letterOf(shownCells(puzzle())[n])];
      box.inputMode = placesBlocks() ? "none" : "text";
    }
  };

  const [first] = slotsOf(puzzle());
  if (first) queueMicrotask(() => element.choose(first));
  return element;
}
