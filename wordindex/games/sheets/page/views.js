// Making worksheets: a pack from a spelling list, ladders with their clues, and the pages that they print as.

import { inAddress, remember } from "../../../page/shared/address.js";
import { ask } from "../../../page/shared/api.js";
import { button, fill, h, heading, plural } from "../../../page/shared/dom.js";
import * as form from "../../../page/shared/form.js";
import { latest, statusLine, untilLeft } from "../../../page/shared/status.js";
import { lettersOf } from "../../../page/shared/tiles.js";
import { ladderEditor } from "./editor.js";
import { sheetPreview } from "./preview.js";
import { isEmpty, RESIZING, sheetOf, wordsOf } from "./sheet.js";
import { sources } from "./sources.js";
import { spellingPanel } from "./spelling.js";

const changesLength = (ladder) => new Set(wordsOf(ladder).flatMap((word) => lettersOf(word).length || [])).size > 1;

export function worksheet() {
  const status = statusLine();
  const editors = h("div");
  const sheet = sheetOf(inAddress(), changed);
  const preview = sheetPreview((rung, box, isShown) =>
    sheet.change(() => Object.assign(rung.shown, { [box]: isShown }), {}),
  );
  const moves = (ladder) => (ladder?.resizes ? RESIZING : making.elements.moves.value);
  const drafts = new Map(); // the service's verdicts, by ladder
  const keyOf = (ladder) => JSON.stringify([moves(ladder), wordsOf(ladder)]);
  let laidOut = {}; // the last page that was asked for
  let current = null; // what the preview is of

  const appearance = () => ({ reveal: layout.elements.reveal.value, lower: layout.elements.lower.checked });
  /** All that the service has a say in. The title, clues and shown letters are put in here. */
  const wanted = () => JSON.stringify([sheet.ladders.map(keyOf), appearance(), spelling.pack()]);
  const isCurrent = () => current === wanted();

  function focus(number, row) {
    const inputs = (editors.children[number] ?? editors.lastChild).querySelectorAll("input.letters");
    inputs[Math.min(row, inputs.length - 1)].focus();
  }

  async function pageOf(ready, signal) {
    const ladders = ready.map((ladder) => wordsOf(ladder).join(" "));
    const options = { moves: moves(ready.find((ladder) => ladder.resizes)), ...appearance() };
    const asked = JSON.stringify([ladders, options, spelling.pack()]);
    if (asked === laidOut.asked) return laidOut;
    if (spelling.pack())
      return {
        asked,
        ...(await ask("../page/pack-preview", { ...spelling.pack(), ladder: ladders, ...options }, signal)),
      };
    return { asked, html: ready.length > 0 ? await ask("worksheet", { words: ladders, ...options }, signal) : "" };
  }

  const refresh = latest(status, async (signal) => {
    const asked = wanted();
    const judge = async (ladder) => {
      const key = keyOf(ladder);
      const words = wordsOf(ladder).map((word) => word || " ");
      if (!drafts.has(key)) drafts.set(key, await ask("../page/draft", { words, moves: moves(ladder) }, signal));
    };
    try {
      await Promise.all(sheet.ladders.map(judge));
      for (const [n, ladder] of sheet.ladders.entries()) editors.children[n].mark(drafts.get(keyOf(ladder)));
      const ready = sheet.ladders.filter((ladder) => drafts.get(keyOf(ladder))?.complete);
      const before = laidOut;
      laidOut = await pageOf(ready, signal);
      current = asked;
      preview.lay(laidOut.html, ready);
      preview.amend(sheet.title);
      if (laidOut !== before) spelling.tell(laidOut.report ?? []);
      status.say(summary(sheet.ladders, ready, spelling.pack()));
    } finally {
      if (!signal.aborted) printing.disabled = !(isCurrent() && laidOut.html);
      preview.classList.toggle("behind", !isCurrent());
    }
  });
  const refreshSoon = form.debounced(refresh, 150);

  function changed(isRestructured) {
    if (moves() === RESIZING) for (const ladder of sheet.ladders) ladder.resizes ||= changesLength(ladder);
    layout.elements.title.value = sheet.title;
    remember({ ...form.shareable(making), ...form.shareable(layout), ...spelling.values(), ...sheet.values() });
    [undo.disabled, redo.disabled] = [!sheet.canUndo(), !sheet.canRedo()];
    preview.amend(sheet.title);
    preview.classList.toggle("behind", !isCurrent());
    if (!isRestructured) return refreshSoon();
    fill(
      editors,
      sheet.ladders.map((ladder, number) => ladderEditor({ sheet, status, moves, focus }, ladder, number)),
    );
    refresh();
  }

  async function print() {
    refreshSoon.cancel();
    await refresh();
    if (isCurrent() && laidOut.html) window.print();
  }

  const making = sources(sheet, focus);
  const spelling = spellingPanel(sheet, making);
  const [undo, redo] = [button("Undo", sheet.undo), button("Redo", sheet.redo)];
  const printing = button("Print with answer key", print, ".primary");
  const title = h("input", { name: "title", maxlength: 200 });
  const layout = form.restore(
    h(
      "form.row",
      { onsubmit: (event) => event.preventDefault() },
      form.field("Title", title, ".wide"),
      form.choice("Help", "reveal", { "": "None", letters: "Some letters", position: "Changing box" }),
      form.tick("Lower case", "lower"),
      printing,
    ),
  );
  const retitle = () => sheet.change(() => Object.assign(sheet, { title: title.value }), title);
  for (const each of [making, spelling, layout]) {
    each.addEventListener("input", (event) => (event.target === title ? retitle() : changed(false)));
  }
  const printOnCtrlP = (event) => {
    if (event.key !== "p" || !(event.ctrlKey || event.metaKey) || !laidOut.html) return;
    event.preventDefault();
    print();
  };
  addEventListener("keydown", printOnCtrlP, { signal: untilLeft() });
  changed(true);
  return [
    heading("Make a worksheet", "Paste your spelling words, or add some ladders. Then print them with an answer key."),
    h(
      "div.split.editor",
      {},
      h(
        "div.sources",
        {},
        spelling,
        h("div.ladder-editors", {}, making, h("div.row.history", {}, undo, redo), editors),
      ),
      h("section.panel.printed", {}, layout, status, preview),
    ),
  ];
}

function summary(ladders, ready, pack) {
  const unfinished = ladders.flatMap((ladder, n) => (ready.includes(ladder) || isEmpty(ladder) ? [] : n + 1));
  const left = unfinished.map((number) => ` Puzzle ${number} is not finished, so it is left off.`).join("");
  const kinds = pack && `A pack of ${plural(pack.kind.length, "kind")} of sheet.`;
  if (ready.length === 0)
    return pack ? kinds + left : "The sheet appears here once you make puzzles from your words, or finish a ladder.";
  return `${pack ? `${kinds} It has ${plural(ready.length, "ladder")}` : plural(ready.length, "puzzle")}.${left} Click a ladder's box to show or hide its letter.`;
}

export const ABOUT = {
  worksheet: { purpose: "make", title: "Worksheet", does: "Ladders and spelling sheets to print, with a key" },
};
