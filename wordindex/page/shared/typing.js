// A grid of boxes that is typed along. A second click on a box turns the way of typing.

import { h } from "./dom.js";
import { TYPED } from "./form.js";
import { isHalfALetter, newlyTyped } from "./keys.js";
import { face, isLongLetter, lettersOf } from "./tiles.js";

/**
 * `textAt` and `put` read and write a box, by its number. `signs` maps a character to what it does to a box, given
 * that and the one last typed in, and says whether to move on. Typing stops before a box that `isWall`. `moved` hears of each new box or way.
 */
export function typingGrid({
  width,
  count,
  label,
  textAt,
  put,
  signs,
  moved,
  isWall = () => false,
  isEmpty = (n) => !textAt(n),
}) {
  let justTyped = null;
  let wasFocused = false;
  const step = () => (grid.isDown ? width : 1);

  function go(by, isTyping = false) {
    const to = grid.at + by;
    if (Math.abs(by) === 1 && Math.floor(to / width) !== Math.floor(grid.at / width)) return;
    if (!(isTyping && isWall(to))) grid.boxes[to]?.focus();
  }

  function type(text) {
    const [last, [letter = ""]] = [justTyped, lettersOf(text)];
    if (signs[text]) return signs[text](grid.at, last) && go(step(), true);
    if (last !== null && letter && isLongLetter(textAt(last) + letter)) return put(last, textAt(last) + face(letter));
    put(grid.at, face(letter));
    justTyped = grid.at;
    go(step(), true);
  }

  function typed(event, n) {
    if (isHalfALetter(event)) return;
    const news = newlyTyped(event);
    [event.target.value, grid.at] = [textAt(n), n];
    for (let left = news?.erased ?? 0; left > 0; left -= 1) backspace();
    if (news && !news.erased && !news.text) put(n, "");
    for (const text of news?.text ?? "") type(text);
    grid.boxes[grid.at].select();
  }

  function pressed(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
    if (!by && !["Backspace", "Delete", "Enter"].includes(event.key)) return;
    event.preventDefault();
    justTyped = null;
    if (by) return go(by);
    if (event.key === "Enter") return grid.moveTo(grid.at, !grid.isDown);
    if (event.key === "Backspace") return backspace();
    put(grid.at, "");
  }

  function backspace() {
    if (isEmpty(grid.at)) go(-step(), true);
    put(grid.at, "");
  }

  const box = (n) =>
    h("input", {
      ...TYPED,
      "aria-label": label(n),
      tabindex: -1,
      onpointerdown: (event) => {
        wasFocused = document.activeElement === event.target;
      },
      onfocus: (event) => {
        event.target.select();
        grid.moveTo(n, grid.isDown);
      },
      onclick: (event) => {
        justTyped = null;
        event.target.select();
        grid.moveTo(n, grid.isDown !== wasFocused);
      },
      oninput: (event) => typed(event, n),
      onkeydown: pressed,
    });

  const grid = {
    boxes: Array.from({ length: count }, (_, n) => box(n)),
    at: Math.floor(count / 2),
    isDown: false,
    moveTo(n, isDown) {
      grid.boxes[grid.at].tabIndex = -1;
      [grid.at, grid.isDown, grid.boxes[n].tabIndex] = [n, isDown, 0];
      moved();
    },
  };
  grid.boxes[grid.at].tabIndex = 0;
  return grid;
}
