// Editing one ladder of the sheet: its rungs and clues, each with what the service says of it.

import { button, fill, h, smallButton } from "../../../page/shared/dom.js";
import { latest } from "../../../page/shared/status.js";
import { choices, put, spotFor } from "./picker.js";
import { rungRow } from "./row.js";
import { newRung } from "./sheet.js";

const CLICK = 300; // milliseconds. A message that came sooner would move a button from under the pointer

/** An element whose `mark` takes the service's verdict on the ladder. `focus` takes a ladder's number and a row. */
export function ladderEditor({ sheet, status, moves, focus }, ladder, number) {
  const { rungs } = ladder;
  const last = rungs.length - 1;
  const note = h("p.quiet");
  const picker = h("div.picker");
  let draft = null;
  let pickingOn = null;

  const growsDown = () =>
    !rungs[last].word || (ladder.open && !draft?.rungs[last].fault && Boolean(rungs[last - 1].word));

  function restructure(action, row, ladderNumber = number) {
    sheet.change(action);
    focus(ladderNumber, row);
  }

  const offer = latest(status, async (signal, takeFocus) => {
    if (pickingOn === null) return picker.remove();
    const spot = spotFor(ladder, pickingOn, growsDown());
    const choose = (next) => restructure(() => put(ladder, spot, next), spot.place + 1);
    const isUnsound =
      draft?.rungs.slice(0, spot.place).some((rung) => rung.fault) ||
      (draft?.rungs[spot.below]?.fault && !draft.rungs[spot.below].clue);
    const content = isUnsound
      ? h("p.quiet", {}, "Mend the word in red first.")
      : await choices(spot, moves(ladder), choose, signal);
    rows[pickingOn].element.append(fill(picker, content));
    if (takeFocus) picker.querySelector("button")?.focus();
  });

  function pickOn(row) {
    pickingOn = row;
    for (const [n, each] of rows.entries()) each.pick?.setAttribute("aria-expanded", n === row);
    picker.remove();
    offer(true);
  }

  function markRows() {
    for (const [n, row] of draft ? rows.entries() : [])
      row.mark(draft.rungs[n], row.isHalfTyped() || rows[n - 1]?.isHalfTyped());
  }

  function addRung() {
    const place = growsDown() ? last + 1 : last;
    const firstBlank = rungs[last].word ? place : rungs.findIndex((rung) => !rung.word);
    restructure(() => rungs.splice(place, 0, newRung()), firstBlank);
  }

  const move = (by) =>
    restructure(() => sheet.ladders.splice(number + by, 0, ...sheet.ladders.splice(number, 1)), 0, number + by);

  function closeOnEscape(event) {
    if (event.key !== "Escape" || pickingOn === null) return;
    rows[pickingOn].pick.focus();
    pickOn(null);
  }

  const pick = (row) => pickOn(pickingOn === row ? null : row);
  const editor = { sheet, ladder, number, restructure, pick, leave: () => setTimeout(markRows, CLICK) };
  const rows = rungs.map((rung, place) => rungRow(editor, rung, place));
  const name = `puzzle ${number + 1}`;
  const panel = h(
    "section.panel",
    { "aria-label": `Puzzle ${number + 1}`, onkeydown: closeOnEscape },
    h(
      "div.line",
      {},
      h("h2", {}, `Puzzle ${number + 1}`),
      smallButton("↑", `Move ${name} up`, () => move(-1), number === 0),
      smallButton("↓", `Move ${name} down`, () => move(1), number === sheet.ladders.length - 1),
      smallButton("Remove", `Remove ${name}`, () => restructure(() => sheet.ladders.splice(number, 1), 0)),
    ),
    h(
      "ol.steps",
      {},
      rows.map((row) => row.element),
    ),
    h("div.line", {}, button("Add a rung", addRung, ".small"), note),
  );
  panel.mark = (verdict) => {
    draft = verdict;
    fill(note, draft?.note);
    markRows();
    if (pickingOn !== null) offer(false);
  };
  return panel;
}
