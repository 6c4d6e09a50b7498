// The buttons that mark the current square: a rebus, a circle or a bar.

import { button, h } from "../../../page/shared/dom.js";
import { face } from "../../../page/shared/tiles.js";
import { BAR_BELOW, BAR_RIGHT, BLOCK, CIRCLE } from "./grid.js";

const LONGEST_REBUS = 30;

/** `at` gives the current cell's number. `put` takes that and a text, and `mark` that and a sign. */
export function markingRow({ puzzle, at, put, mark }) {
  function rebus() {
    const text = prompt("The letters or digits for this square:", puzzle().typed[at()].replace(BLOCK, ""));
    if (text === null) return;
    const kept = text.replace(/[^\p{L}\p{M}\p{N}]/gu, "");
    if (kept.length > LONGEST_REBUS) alert(`A square holds at most ${LONGEST_REBUS} letters. Shorten it.`);
    else put(at(), face(kept));
  }

  const signs = { Circle: CIRCLE, "Bar right": BAR_RIGHT, "Bar below": BAR_BELOW };
  const buttons = Object.entries(signs).map(([name, sign]) => button(name, () => mark(at(), sign), ".small"));
  const element = h(
    "div.candidates",
    { role: "group", "aria-label": "This square" },
    button("Rebus", rebus, ".small"),
    buttons,
  );
  element.refresh = () => {
    const { marks, width } = puzzle();
    const isAtEdge = { [BAR_RIGHT]: (at() + 1) % width === 0, [BAR_BELOW]: at() + width >= marks.length };
    for (const [n, sign] of Object.values(signs).entries()) {
      buttons[n].ariaPressed = String(marks[at()].includes(sign));
      buttons[n].disabled = isAtEdge[sign] ?? false;
    }
  };
  return element;
}
