// A crossword's credits and clues to edit, the page that it prints as, and its files.

import { ask } from "../../../page/shared/api.js";
import { button, fill, h } from "../../../page/shared/dom.js";
import * as form from "../../../page/shared/form.js";
import { latest, statusLine } from "../../../page/shared/status.js";
import { draftOf } from "./documents.js";
import { cluedEntries, entryIn, isFull, shownCells, slotsOf } from "./grid.js";

const MOST_NAMED = 8;

/**
 * `write` takes an entry and the setter's clue for it; `choose` a slot. `titled` hears of each change of title, author
 * or notes, which begin as in `opening`. That has the `source` too, if the crossword came from a file.
 */
export function cluePanel({ puzzle, write, choose, opening, titled }) {
  const [status, list] = [statusLine(), h("div.clue-list")];
  const preview = h("div.preview", { role: "region", "aria-label": "Crossword preview" });
  const paper = preview.attachShadow({ mode: "open" });
  const source = opening.get("source");
  let names = {}; // of the slots as they are printed, which a file may number in its own way
  const ownClue = (slot) => puzzle().clues.get(entryIn(puzzle(), slot));
  const inPrint = (slot) => paper.querySelector(`[data-slot="${CSS.escape(names[slot.name])}"]`);
  const isContinuation = (slot) =>
    !inPrint(slot) && paper.querySelector(`[data-linked~="${CSS.escape(names[slot.name])}"]`);
  const wholeSlots = () => slotsOf(puzzle()).filter((slot) => entryIn(puzzle(), slot));
  const title = () => bar.elements.title.value.trim();

  async function fileOf(kind, signal, replace = false) {
    const own = [...cluedEntries(puzzle())].filter(([, entry]) => puzzle().clues.has(entry));
    const clue = own.map(([name, entry]) => `${name}=${puzzle().clues.get(entry)}`);
    const draft = await draftOf(puzzle(), shownCells(puzzle()), signal, { ...form.valuesOf(bar), source, clue });
    names = draft.names;
    const submission = kind === "html" && forEditor.control.checked;
    return ask("crossword", { rows: [draft.text], kind, clue: draft.clue, submission, replace }, signal);
  }

  function row(slot) {
    const entry = entryIn(puzzle(), slot);
    const input = h("input", {
      maxlength: 300,
      placeholder: isContinuation(slot) ? "Part of a linked clue" : "Write a clue",
      onfocus: () => choose(slot),
    });
    input.value = ownClue(slot) ?? inPrint(slot)?.textContent ?? "";
    const field = form.field(`${slot.name} ${entry}`, input, ownClue(slot) === undefined ? ".wide" : ".wide.own");
    field.classList.toggle("weak", puzzle().weak.includes(entry));
    input.addEventListener("input", () => {
      inPrint(slot)?.replaceChildren(input.value);
      field.classList.add("own");
      write(entry, input.value);
      layOutSoon();
    });
    return field;
  }

  function sayWhatLacks() {
    const isBlank = (slot) => !isContinuation(slot) && /^[\s(),\d]*$/.test(inPrint(slot)?.textContent ?? "");
    const blank = wholeSlots().filter(isBlank);
    const placed = [...cluedEntries(puzzle()).values()];
    const gone = [...puzzle().clues].flatMap(([entry, clue]) => (clue && !placed.includes(entry) ? entry : []));
    const some = gone.length > MOST_NAMED ? `${gone.length} words` : gone.join(", ");
    status.say(
      !isFull(puzzle()) && "The grid is unfinished. A download keeps it as it stands.",
      gone.length > 0 && `Files go without your clues for ${some}, which left the grid. Each comes back with its word.`,
      list.querySelector("label:not(.own)") && "Your own clues are bold. Read the rest: some may be a dictionary's.",
      blank.length > 0 && `These have none: ${blank.map((slot) => slot.name).join(", ")}.`,
    );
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
    if (isFull(puzzle())) list.after(preview);
    if (!list.firstChild) fill(list, wholeSlots().map(row));
    sayWhatLacks();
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

  let lastKind;
  const download = latest(status, async (signal, kind, replace) => {
    lastKind = kind;
    const href = URL.createObjectURL(await fileOf(kind, signal, replace));
    h("a", { href, download: `${title() || "crossword"}.${kind}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    sayWhatLacks();
  });
  status.remedies = {
    form: h("form", {}, h("input", { name: "replace" })),
    helps: async () => true,
    apply: () => download(lastKind, true),
  };

  const bar = form.setValues(
    h(
      "form.row",
      { onsubmit: (event) => event.preventDefault(), oninput: () => [titled(), layOutSoon()] },
      form.field("Title", h("input", { name: "title", placeholder: "Crossword", maxlength: 200 }), ".wide"),
      form.field("Author", h("input", { name: "author", maxlength: 200 })),
      form.field("Copyright", h("input", { name: "copyright", maxlength: 200 })),
      form.field("Notes", h("input", { name: "notes", maxlength: 1000 }), ".wide"),
    ),
    Object.fromEntries(opening),
  );
  const saving = (kind) => button(`Download .${kind}`, () => download(kind));
  const forEditor = form.tick("As an editor wants it", "submission");
  forEditor.addEventListener("input", () => layOut());
  const printing = [
    button("Print with answer key", () => [layOutSoon.cancel(), layOut(true)], ".primary"),
    forEditor,
    saving("html"),
  ];
  const files = h("div.row", {}, printing, saving("puz"), saving("ipuz"));
  const element = h("section.panel", {}, h("h2", {}, "Clues and files"), bar, files, status, h("div.clued", {}, list));
  element.values = () => ({ ...form.valuesOf(bar), source });
  element.refresh = () => {
    for (const each of printing) each.hidden = !isFull(puzzle());
    layOutSoon.cancel();
    layOut.cancel();
    takeAway();
    fill(list);
    (isFull(puzzle()) ? layOut : layOutSoon)();
  };
  return element;
}
