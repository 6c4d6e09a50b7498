// A finished crossword: its clues to edit, the page that it prints as, and its files.

import { ask } from "../../../page/shared/api.js";
import { button, fill, h } from "../../../page/shared/dom.js";
import * as form from "../../../page/shared/form.js";
import { latest, statusLine } from "../../../page/shared/status.js";
import { entryIn, isFull, rowsOf, shownCells, slotsOf } from "./grid.js";

const KINDS = ["puz", "ipuz", "html"];

/** `write` takes an entry and the setter's clue for it; `choose` a slot. `titled` hears of each change of title. */
export function cluePanel({ puzzle, write, choose, titled }) {
  const [status, list] = [statusLine(), h("div.clue-list")];
  const preview = h("div.preview", { role: "region", "aria-label": "Crossword preview" });
  const paper = preview.attachShadow({ mode: "open" });
  const rows = () => rowsOf(shownCells(puzzle()), puzzle().width);
  const ownClue = (slot) => puzzle().clues.get(entryIn(puzzle(), slot));
  const inPrint = (slot) => paper.querySelector(`[data-slot="${slot.name}"]`);
  const title = () => bar.elements.title.value.trim();
  const showTitle = () => paper.querySelector("h1")?.replaceChildren(title() || "Crossword");

  const fileOf = (kind, more, signal) => ask("crossword", { rows: rows(), kind, ...more }, signal);

  function row(slot) {
    const entry = entryIn(puzzle(), slot);
    const input = h("input", { maxlength: 300, placeholder: "Write a clue", onfocus: () => choose(slot) });
    input.value = ownClue(slot) ?? inPrint(slot).textContent;
    inPrint(slot).textContent = input.value;
    input.addEventListener("input", () => {
      inPrint(slot).textContent = input.value;
      write(entry, input.value);
      sayBlanks();
    });
    return form.field(`${slot.name} ${entry}`, input, ".wide");
  }

  function sayBlanks() {
    const blank = slotsOf(puzzle()).filter((slot) => /^[\s(),\d]*$/.test(inPrint(slot).textContent));
    const names = blank.map((slot) => slot.name).join(", ");
    status.say("Read the clues before you print: some may be a dictionary's.", names && `These have none: ${names}.`);
  }

  const layOut = latest(
    status,
    async (signal) => {
      const page = new DOMParser().parseFromString(await (await fileOf("html", {}, signal)).text(), "text/html");
      signal.throwIfAborted();
      paper.replaceChildren(...page.querySelectorAll("style, .paper"));
      showTitle();
      fill(list, slotsOf(puzzle()).map(row));
      sayBlanks();
    },
    list,
  );

  const download = latest(status, async (signal, kind) => {
    const own = slotsOf(puzzle()).filter((slot) => ownClue(slot) !== undefined);
    const clue = own.map((slot) => `${slot.name}=${ownClue(slot)}`);
    const href = URL.createObjectURL(await fileOf(kind, { title: title(), clue }, signal));
    h("a", { href, download: `${title() || "crossword"}.${kind}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });

  const bar = form.restore(
    h(
      "form.row",
      { onsubmit: (event) => event.preventDefault(), oninput: () => [showTitle(), titled()] },
      form.field("Title", h("input", { name: "title", placeholder: "Crossword", maxlength: 200 }), ".wide"),
      button("Print with answer key", () => window.print(), ".primary"),
      KINDS.map((kind) => button(`Download .${kind}`, () => download(kind))),
    ),
  );
  const element = h("section.panel", { hidden: true }, h("h2", {}, "Clues"), bar, status, h("div.clued", {}, list));
  element.values = () => form.valuesOf(bar);
  element.refresh = () => {
    element.hidden = slotsOf(puzzle()).length === 0 || !isFull(puzzle());
    if (element.hidden) {
      layOut.cancel();
      return preview.remove();
    }
    list.after(preview);
    layOut();
  };
  return element;
}
