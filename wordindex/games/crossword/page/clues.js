// A finished crossword: its clues to edit, the page that it prints as, and its files.

import { ask } from "../../../page/shared/api.js";
import { button, fill, h } from "../../../page/shared/dom.js";
import * as form from "../../../page/shared/form.js";
import { latest, statusLine } from "../../../page/shared/status.js";
import { entryIn, isFull, rowsOf, shownCells, slotsOf } from "./grid.js";

const KINDS = ["puz", "ipuz", "html"];

/**
 * `write` takes an entry and the setter's clue for it; `choose` a slot. `titled` hears of each
 * change of title, author or notes, which begin as in `opening`.
 */
export function cluePanel({ puzzle, write, choose, opening, titled }) {
  const [status, list] = [statusLine(), h("div.clue-list")];
  const preview = h("div.preview", { role: "region", "aria-label": "Crossword preview" });
  const paper = preview.attachShadow({ mode: "open" });
  const rows = () => rowsOf(shownCells(puzzle()), puzzle().width);
  const ownClue = (slot) => puzzle().clues.get(entryIn(puzzle(), slot));
  const inPrint = (slot) => paper.querySelector(`[data-slot="${slot.name}"]`);
  const title = () => bar.elements.title.value.trim();

  function fileOf(kind, signal) {
    const own = slotsOf(puzzle()).filter((slot) => ownClue(slot) !== undefined);
    const clue = own.map((slot) => `${slot.name}=${ownClue(slot)}`);
    return ask("crossword", { rows: rows(), kind, ...form.valuesOf(bar), clue }, signal);
  }

  function row(slot) {
    const entry = entryIn(puzzle(), slot);
    const input = h("input", { maxlength: 300, placeholder: "Write a clue", onfocus: () => choose(slot) });
    input.value = ownClue(slot) ?? inPrint(slot).textContent;
    const field = form.field(`${slot.name} ${entry}`, input, ownClue(slot) === undefined ? ".wide" : ".wide.own");
    input.addEventListener("input", () => {
      inPrint(slot)?.replaceChildren(input.value);
      field.classList.add("own");
      write(entry, input.value);
      layOutSoon();
    });
    return field;
  }

  function sayBlanks() {
    const blank = slotsOf(puzzle()).filter((slot) => /^[\s(),\d]*$/.test(inPrint(slot).textContent));
    const names = blank.map((slot) => slot.name).join(", ");
    status.say("Read the clues before you print: some may be a dictionary's.", names && `These have none: ${names}.`);
  }

  /** A page that could not be brought up to date is taken away, so that it is not printed. */
  async function typeset(signal) {
    try {
      const page = new DOMParser().parseFromString(await (await fileOf("html", signal)).text(), "text/html");
      signal.throwIfAborted();
      paper.replaceChildren(...page.querySelectorAll("style, .paper"));
    } catch (error) {
      if (!signal.aborted) takeAway();
      throw error;
    }
    list.after(preview);
    if (!list.firstChild) fill(list, slotsOf(puzzle()).map(row));
    sayBlanks();
  }

  function takeAway() {
    paper.replaceChildren();
    preview.remove();
  }

  const layOut = latest(status, async (signal, thenPrint = false) => {
    await typeset(signal);
    if (thenPrint) window.print();
  });
  const layOutSoon = form.debounced(layOut, 400);

  const download = latest(status, async (signal, kind) => {
    const href = URL.createObjectURL(await fileOf(kind, signal));
    h("a", { href, download: `${title() || "crossword"}.${kind}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });

  const bar = form.setValues(
    h(
      "form.row",
      { onsubmit: (event) => event.preventDefault(), oninput: () => [titled(), layOutSoon()] },
      form.field("Title", h("input", { name: "title", placeholder: "Crossword", maxlength: 200 }), ".wide"),
      form.field("Author", h("input", { name: "author", maxlength: 200 })),
      form.field("Notes", h("input", { name: "notes", maxlength: 1000 }), ".wide"),
      button("Print with answer key", () => [layOutSoon.cancel(), layOut(true)], ".primary"),
      KINDS.map((kind) => button(`Download .${kind}`, () => download(kind))),
    ),
    Object.fromEntries(opening),
  );
  const element = h("section.panel", { hidden: true }, h("h2", {}, "Clues"), bar, status, h("div.clued", {}, list));
  element.values = () => form.valuesOf(bar);
  element.refresh = () => {
    element.hidden = slotsOf(puzzle()).length === 0 || !isFull(puzzle());
    layOutSoon.cancel();
    layOut.cancel();
    takeAway();
    fill(list);
    if (!element.hidden) layOut();
  };
  return element;
}
