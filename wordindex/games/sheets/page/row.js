// One rung in the editor: its word, its clue, and what is wrong or doubtful about either.

import { fill, h, smallButton } from "../../../page/shared/dom.js";
import { TYPED } from "../../../page/shared/form.js";
import { textOf } from "../../../page/shared/messages.js";
import { lettersOf } from "../../../page/shared/tiles.js";
import { wordsOf } from "./sheet.js";

const showText = (element, text) => {
  if (element.textContent !== text) fill(element, text).hidden = !text;
};

/** `editor` has the sheet, the ladder and its number, and what to do on `pick`, `restructure` and `leave`. */
export function rungRow(editor, rung, place) {
  const { sheet, ladder } = editor;
  const last = ladder.rungs.length - 1;
  const name = { 0: "First word", [last]: "Last word" }[place] ?? `Rung ${place + 1}`;
  const why = h("p.why", { id: `why-${editor.number}-${place}`, role: "alert", hidden: true });
  const warning = h("p.warning", { hidden: true });

  function typeWord() {
    if (place === last && !rung.word) ladder.open = wordsOf(ladder).slice(0, last).every(Boolean);
    rung.word = word.value;
  }

  const word = h("input.letters", {
    ...TYPED,
    "aria-label": name,
    "aria-describedby": why.id,
    placeholder: name,
    value: rung.word,
    oninput: () => sheet.change(typeWord, word),
    onblur: editor.leave,
  });
  const clue = place > 0 && place < last ? clueLine(editor, rung, place) : null;
  const pick =
    place > 0 ? smallButton("Pick a word", `Pick a word for rung ${place + 1}`, () => editor.pick(place)) : null;
  const remove = () => editor.restructure(() => ladder.rungs.splice(place, 1), place);
  const line = h("div.line", {}, word, pick, last > 1 && smallButton("×", `Remove rung ${place + 1}`, remove));

  return {
    element: h("li", {}, line, why, warning, clue?.element),
    pick,
    isHalfTyped() {
      const other = ladder.rungs[place - 1]?.word || ladder.rungs.find((each) => each.word && each !== rung)?.word;
      return document.activeElement === word && (!other || lettersOf(word.value).length < lettersOf(other).length);
    },
    mark(said, isTooSoon) {
      const fault = isTooSoon ? "" : textOf(said.fault);
      word.setAttribute("aria-invalid", Boolean(fault));
      showText(why, fault);
      showText(warning, said.warning ?? "");
      clue?.mark(said);
    },
  };
}

function clueLine(editor, rung, place) {
  const warning = h("p.warning", { hidden: true });
  let said = {};

  function mark(verdict) {
    said = verdict;
    if (rung.clue === null) input.value = said.clue ?? "";
    reset.hidden = rung.clue === null || !said.clue;
    showText(warning, doubtAbout(rung, said) || "");
  }

  function typeClue() {
    editor.sheet.change(() => Object.assign(rung, { clue: input.value, clueFor: said.clue && rung.word }), input);
    mark(said);
  }

  const label = `Clue for rung ${place + 1}`;
  const input = h(
    "textarea.clue",
    { "aria-label": label, placeholder: "No clue", rows: 1, oninput: typeClue },
    rung.clue,
  );
  const supply = () => editor.restructure(() => Object.assign(rung, { clue: null }), place);
  const reset = Object.assign(smallButton("↺", `Use the supplied clue for rung ${place + 1}`, supply), {
    hidden: true,
  });
  return { element: [h("div.line", {}, input, reset), warning], mark };
}

function doubtAbout({ word, clue, clueFor }, said) {
  if (clue === null)
    return (
      said.clue && !said.fault && !said.is_written && "This clue is a dictionary's. Check that it suits your class."
    );
  if (word.trim() && clue.toLowerCase().includes(word.trim().toLowerCase())) return "This clue contains its answer.";
  return clue && clueFor && clueFor !== word && `You wrote this clue for '${clueFor}'.`;
}
