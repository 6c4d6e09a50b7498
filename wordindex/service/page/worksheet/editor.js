// Editing one ladder of the sheet: its rungs and clues, each with what the service says of it.

import { latest } from "../api.js";
import { button, fill, h } from "../dom.js";
import { TYPED } from "../form.js";
import { lettersOf } from "../tiles.js";
import { choices, put, spotFor } from "./picker.js";
import { newRung, wordsOf } from "./sheet.js";

const labelled = (face, label, onclick, disabled = false) =>
  h("button.small", { type: "button", "aria-label": label, title: label, onclick, disabled }, face);

/** An element whose `mark` takes the service's verdict on the ladder. `focus` takes a ladder's number and a row. */
export function ladderEditor({ sheet, status, moves, focus }, ladder, number) {
  const { rungs } = ladder;
  const last = rungs.length - 1;
  const title = h("h2");
  const note = h("p.quiet");
  const picker = h("div.picker");
  let draft = null;
  let pickingOn = null;

  const growsDown = () => !rungs[last].word || (ladder.open && !draft?.rungs[last].fault && Boolean(rungs[last - 1].word));

  function restructure(action, row, ladderNumber = number) {
    sheet.change(action);
    focus(ladderNumber, row);
  }

  const offer = latest(status, async (signal, takeFocus) => {
    if (pickingOn === null) return picker.remove();
    const spot = spotFor(ladder, pickingOn, growsDown());
    const choose = (next) => restructure(() => put(ladder, spot, next), spot.place + 1);
    const isUnsound = draft?.rungs.slice(0, spot.place).some((rung) => rung.fault) || (draft?.rungs[spot.below]?.fault && !draft.rungs[spot.below].clue);
    const content = isUnsound ? h("p.quiet", {}, "Mend the word in red first.") : await choices(spot, moves(), choose, signal);
    rows[pickingOn].append(fill(picker, content));
    if (takeFocus) picker.querySelector("button")?.focus();
  });

  function pickOn(row) {
    pickingOn = row;
    rows.forEach((each, n) => each.pick?.setAttribute("aria-expanded", n === row));
    picker.remove();
    offer(true);
  }

  function isHalfTyped(place, input) {
    const other = rungs[place - 1]?.word || rungs.find((rung, n) => rung.word && n !== place)?.word;
    return document.activeElement === input && (!other || lettersOf(input.value).length < lettersOf(other).length);
  }

  function row(rung, place) {
    const between = place > 0 && place < last;
    const name = between ? `Rung ${place + 1}` : place > 0 ? "Last word" : "First word";
    const why = h("p.why", { id: `why-${number}-${place}`, role: "alert", hidden: true });
    const warning = h("p.warning", { hidden: true });
    const typeWord = () => {
      if (place === last && !rung.word) ladder.open = wordsOf(ladder).slice(0, last).every(Boolean);
      rung.word = word.value;
    };
    const word = h("input.letters", {
      ...TYPED,
      "aria-label": name,
      "aria-describedby": why.id,
      placeholder: name,
      value: rung.word,
      oninput: () => sheet.change(typeWord, word),
      onblur: () => setTimeout(item.mark, 300), // not under a pointer that is in the middle of a click
    });
    const typeClue = () => {
      sheet.change(() => Object.assign(rung, { clue: clue.value }), clue);
      item.mark();
    };
    const clue = between && h("input.clue", { "aria-label": `Clue for rung ${place + 1}`, placeholder: "No clue", value: rung.clue, oninput: typeClue });
    const reset = between && labelled("↺", `Use the supplied clue for rung ${place + 1}`, () => restructure(() => Object.assign(rung, { clue: null }), place));
    const pick = place > 0 && labelled("Pick a word", `Pick a word for rung ${place + 1}`, () => pickOn(pickingOn === place ? null : place));
    const remove = last > 1 && labelled("×", `Remove rung ${place + 1}`, () => restructure(() => rungs.splice(place, 1), place));
    const item = h("li", {}, h("div.line", {}, word, pick, remove), why, between && h("div.line", {}, clue, reset), warning);
    item.pick = pick || null;
    item.mark = () => {
      const said = draft?.rungs[place] ?? {};
      const fault = isHalfTyped(place, word) || isHalfTyped(place - 1, rows[place - 1]?.querySelector("input") ?? word) ? null : said.fault;
      word.setAttribute("aria-invalid", Boolean(fault));
      if (why.textContent !== (fault ?? "")) fill(why, fault).hidden = !fault;
      if (between && rung.clue === null && draft) clue.value = said.clue ?? "";
      if (between) reset.hidden = rung.clue === null || !said.clue;
      const warnings = [said.warning, between && clueWarning(rung, said)].filter(Boolean);
      fill(warning, warnings.join(" ")).hidden = warnings.length === 0;
    };
    return item;
  }

  function addRung() {
    const place = growsDown() ? last + 1 : last;
    const firstBlank = rungs[last].word ? place : rungs.findIndex((rung) => !rung.word);
    restructure(() => rungs.splice(place, 0, newRung()), firstBlank);
  }

  const move = (by) => restructure(() => sheet.ladders.splice(number + by, 0, ...sheet.ladders.splice(number, 1)), 0, number + by);

  function closeOnEscape(event) {
    if (event.key !== "Escape" || pickingOn === null) return;
    rows[pickingOn].pick.focus();
    pickOn(null);
  }

  const rows = rungs.map(row);
  const name = `puzzle ${number + 1}`;
  const panel = h(
    "section.panel",
    { "aria-label": `Puzzle ${number + 1}`, onkeydown: closeOnEscape },
    h(
      "div.line",
      {},
      title,
      labelled("↑", `Move ${name} up`, () => move(-1), number === 0),
      labelled("↓", `Move ${name} down`, () => move(1), number === sheet.ladders.length - 1),
      labelled("Remove", `Remove ${name}`, () => restructure(() => sheet.ladders.splice(number, 1), 0)),
    ),
    h("ol.steps", {}, rows),
    h("div.line", {}, button("Add a rung", addRung, ".small"), note),
  );
  panel.mark = (verdict) => {
    draft = verdict;
    fill(title, `Puzzle ${number + 1}`);
    fill(note, draft?.note);
    for (const each of rows) each.mark();
    if (pickingOn !== null) offer(false);
  };
  panel.mark(null);
  return panel;
}

function clueWarning(rung, said) {
  const word = rung.word.trim().toLowerCase();
  if (rung.clue !== null) return word && rung.clue.toLowerCase().includes(word) && "This clue contains its answer.";
  return said.clue && !said.fault && !said.is_written && "This clue is a dictionary's. Check that it suits your class.";
}
