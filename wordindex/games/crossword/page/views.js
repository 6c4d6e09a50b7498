// Setting a crossword: blocks, the setter's own entries, and a fill of the rest.

import { goTo, inAddress, queryString, remember, thisTab } from "../../../page/shared/address.js";
import { button, fill, h, heading, plural, smallButton } from "../../../page/shared/dom.js";
import * as form from "../../../page/shared/form.js";
import { latest, statusLine } from "../../../page/shared/status.js";
import { undoable, undoKeys } from "../../../page/shared/undo.js";
import { beginningPanel } from "./beginning.js";
import { candidatePanel } from "./candidates.js";
import { cluePanel } from "./clues.js";
import { askToFill } from "./documents.js";
import { fills } from "./fills.js";
import {
  BLOCK,
  cluesLost,
  entryIn,
  fromAddress,
  isFull,
  marked,
  shownCells,
  slotsOf,
  spelt,
  toAddress,
  withoutSlots,
  written,
} from "./grid.js";
import { keeper, libraryPanel, openedBy } from "./library.js";
import { markingRow } from "./marking.js";
import { crosswordSquares } from "./squares.js";
import { STARTERS } from "./starters.js";

const [MINI] = Object.values(STARTERS);
const LONGEST_ADDRESS = 6_000; // characters. A longer crossword is found by its id, as the service would refuse to reload it
const LASTING_STEPS = 30;

export function crossword() {
  const [status, holder] = [statusLine(), h("div")];
  const opened = openedBy(inAddress());
  let puzzle = fromAddress(opened.values, MINI);
  const earlier = thisTab.get("crossword steps");
  const taken = opened.id && earlier?.id === opened.id ? earlier : { past: [], future: [] };
  const steps = undoable(
    () => queryString(toAddress(puzzle)).toString(),
    (text) => show(fromAddress(new URLSearchParams(text), MINI)),
    taken,
  );
  const askWith = (more, signal) => askToFill(puzzle, puzzle.typed, { ...form.valuesOf(options), ...more }, signal);
  const placesBlocks = () => tools.elements.blocks.checked;
  const content = () => ({ ...toAddress(puzzle), ...clues.values() });
  const asText = () => queryString(content()).toString();

  function save() {
    const text = asText();
    kept.keep(text);
    const shown = text.length > LONGEST_ADDRESS && kept.isKept() ? {} : content();
    remember({ ...shown, ...form.shareable(options), ...form.shareable(tools), id: kept.id });
    const [past, future] = [taken.past, taken.future].map((some) => some.slice(-LASTING_STEPS));
    thisTab.set("crossword steps", { id: kept.id, past, future });
    library.refresh();
    unkept.hidden = !kept.hasFailed;
    [undo.disabled, redo.disabled] = [!steps.canUndo(), !steps.canRedo()];
  }

  function show(next) {
    const isResized = next.width !== puzzle.width || next.typed.length !== puzzle.typed.length;
    puzzle = next;
    if (isResized || !holder.firstChild) {
      fill(holder, crosswordSquares({ puzzle: () => puzzle, put, placesBlocks, moved }));
    }
    holder.firstChild.draw();
    [filling.textContent, keep.disabled] = [puzzle.filled && isFull(puzzle) ? "Refill" : "Fill", !puzzle.filled];
    search.cancel();
    status.say();
    save();
    moved();
    clues.refresh();
  }

  function moved() {
    candidates.refresh();
    marking.refresh();
  }

  function change(changes, field) {
    steps.mark(field);
    show({ ...puzzle, ...changes });
  }

  function write(pairs, field) {
    const isAsItIs = ([n, text]) => text === puzzle.typed[n] && text === shownCells(puzzle)[n];
    if (!pairs.every(isAsItIs)) change(written(puzzle, pairs), field);
  }

  function put(n, text) {
    const opposite = puzzle.typed.length - 1 - n;
    const isAboutBlocks = text === BLOCK || puzzle.typed[n] === BLOCK;
    const follows =
      isAboutBlocks && !tools.elements.lopsided.checked && (text === BLOCK || puzzle.typed[opposite] === BLOCK);
    const covered = follows && text === BLOCK && opposite !== n && puzzle.typed[opposite];
    if (covered && covered !== BLOCK && !confirm(`The block opposite would cover your ${covered}. Place it?`)) return;
    write(
      [...(follows ? [[opposite, text === BLOCK ? BLOCK : ""]] : []), [n, text]],
      !isAboutBlocks && holder.firstChild.currentSlot()?.name,
    );
  }

  const nextFill = fills();
  const search = latest(status, async (signal) => {
    const { found, complete, notes } = await nextFill(puzzle, form.valuesOf(options), signal);
    if (!found) return status.fault(complete ? notes : "Time ran out. Try again, or add a block or two.");
    const isSame = found.cells.join() === puzzle.filled?.join();
    const lost = cluesLost(puzzle, { ...puzzle, filled: found.cells });
    if (lost > 0 && !confirm(`The new fill has no place for ${plural(lost, "clue")} of yours. Use it anyway?`))
      return status.say("The fill is as it was. To refill one corner, delete a letter there.");
    const slotOf = (word) =>
      slotsOf(puzzle).find((slot) => slot.name === found.entries.find((each) => each.word === word).slot);
    change({ filled: found.cells, weak: found.weakest.map((word) => entryIn({ filled: found.cells }, slotOf(word))) });
    status.say(
      isSame ? "No other fill was found." : "Filled.",
      found.mean_rating !== undefined && `Mean rating ${found.mean_rating}.`,
      found.faults.length > 0 && `${found.words} words, ${found.blocks} blocks. But ${found.faults.join(", and ")}.`,
      found.weakest.length > 0 && [
        "Weakest, underlined:",
        ...found.weakest.map((word) => avoidButton(word, slotOf(word))),
      ],
    );
    status.scrollIntoView({ block: "nearest" });
  });

  const avoidButton = (word, { cells }) =>
    smallButton(`${word} ×`, `Avoid ${word}`, () => {
      const { avoid } = options.elements;
      avoid.value = [avoid.value.trim(), word].filter(Boolean).join(", ");
      change({ filled: withoutSlots(puzzle, cells) });
      search();
    });

  const candidates = candidatePanel({
    askWith,
    slot: () => holder.firstChild.currentSlot(),
    take: (slot, word) => write(spelt(puzzle, slot, word)),
  });
  const marking = markingRow({
    puzzle: () => puzzle,
    at: () => holder.firstChild.at(),
    put,
    mark: (n, sign) => change(marked(puzzle, n, sign, !tools.elements.lopsided.checked)),
  });
  const clues = cluePanel({
    puzzle: () => puzzle,
    choose: (slot) => holder.firstChild.choose(slot),
    opening: opened.values,
    titled: save,
    write(entry, clue) {
      steps.mark(`clue ${entry}`);
      puzzle.clues.set(entry, clue);
      save();
    },
  });
  const kept = keeper(opened.id, opened.id || !(puzzle.filled || opened.values.has("source")) ? asText() : null); // one that was filled or opened is kept at once
  const unkept = h(
    "p.status.bad",
    { hidden: true },
    "This browser has no room to keep the crossword. Download it before you leave.",
  );

  const filling = button("Fill", () => search(), ".primary");
  const keep = button("Keep it", () => change({ typed: puzzle.filled, filled: null }));
  const [undo, redo] = [button("Undo", steps.undo), button("Redo", steps.redo)];
  const liveForm = (...fields) =>
    form.restore(h("form.row", { onsubmit: (event) => event.preventDefault(), oninput: () => show(puzzle) }, fields));
  const tools = liveForm(form.tick("Place blocks", "blocks"), form.tick("No symmetry", "lopsided"));
  const options = liveForm(
    form.vocab("full"),
    form.dictionary(),
    form.text("Avoid", "avoid", "", ".wide"),
    form.tick("Phrases", "phrases"),
    form.tick("Names", "proper"),
  );
  status.remedies = {
    form: options,
    helps: async (changes, signal) => (await askWith({ ...changes, timeout: 2 }, signal)).results.length > 0,
    apply(changes) {
      form.setValues(options, changes);
      search();
    },
  };

  function leaveFor(values) {
    goTo({ ...values, ...form.shareable(options) });
    queueMicrotask(() => document.querySelector(".crossword-squares").scrollIntoView({ block: "nearest" }));
  }
  const library = libraryPanel({ currentId: () => kept.id, open: (id) => leaveFor({ id }) });
  const beginning = beginningPanel({ begin: leaveFor, options: () => form.valuesOf(options) });

  undoKeys(holder, steps);

  queueMicrotask(() => show(puzzle));
  return [
    heading(
      "Crossword",
      "Type your own entries, and fill the rest. Click a square again to turn between across and down.",
    ),
    h(
      "div.split.crossword",
      {},
      h("section.panel", {}, tools, holder, marking, h("div.row", {}, filling, keep, undo, redo), status, unkept),
      h("div.beside", {}, candidates, h("section.panel", {}, h("h2", {}, "Words to use"), options), beginning, library),
    ),
    clues,
  ];
}

export const ABOUT = {
  crossword: { purpose: "make", title: "Crossword", does: "Design a grid, fill it, clue it and save it" },
};
