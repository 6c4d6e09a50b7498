// Making a worksheet: several ladders with their clues, and the page that they print as.

import { inAddress, remember } from "../../../../page/shared/address.js";
import { ask } from "../../../../page/shared/api.js";
import { button, fill, h, heading, plural } from "../../../../page/shared/dom.js";
import * as form from "../../../../page/shared/form.js";
import { latest, statusLine, untilLeft } from "../../../../page/shared/status.js";
import { ladderEditor } from "./editor.js";
import { sheetPreview } from "./preview.js";
import { isEmpty, sheetOf, toAddress, wordsOf } from "./sheet.js";
import { sources } from "./sources.js";

export function worksheet() {
  const status = statusLine();
  const editors = h("div");
  const sheet = sheetOf(inAddress(), changed);
  const preview = sheetPreview((rung, box, isShown) =>
    sheet.change(() => Object.assign(rung.shown, { [box]: isShown }), {}),
  );
  const moves = () => making.elements.moves.value;
  const drafts = new Map(); // the service's verdicts, by ladder
  const keyOf = (ladder) => JSON.stringify([moves(), wordsOf(ladder)]);
  let laidOut = {}; // the last page that was asked for

  function focus(number, row) {
    const inputs = (editors.children[number] ?? editors.lastChild).querySelectorAll("input.letters");
    inputs[Math.min(row, inputs.length - 1)].focus();
  }

  const refresh = latest(status, async (signal) => {
    const judge = async (ladder) => {
      const key = keyOf(ladder);
      const words = wordsOf(ladder).map((word) => word || " ");
      if (!drafts.has(key)) drafts.set(key, await ask("../page/draft", { words, moves: moves() }, signal));
    };
    await Promise.all(sheet.ladders.map(judge));
    for (const [n, ladder] of sheet.ladders.entries()) editors.children[n].mark(drafts.get(keyOf(ladder)));
    const ready = sheet.ladders.filter((ladder) => drafts.get(keyOf(ladder))?.complete);
    const wanted = {
      words: ready.map((ladder) => wordsOf(ladder).join(" ")),
      moves: moves(),
      reveal: layout.elements.reveal.value,
    };
    if (JSON.stringify(wanted) !== laidOut.wanted) {
      laidOut = {
        wanted: JSON.stringify(wanted),
        html: ready.length > 0 ? await ask("worksheet", wanted, signal) : "",
      };
    }
    preview.lay(laidOut.html, ready);
    preview.amend(layout.elements.title.value);
    printing.disabled = ready.length === 0;
    status.say(summary(sheet.ladders, ready));
  });
  const refreshSoon = form.debounced(refresh, 150);

  function changed(isRestructured) {
    remember({ ...toAddress(sheet.ladders), ...form.shareable(making), ...form.shareable(layout) });
    [undo.disabled, redo.disabled] = [!sheet.canUndo(), !sheet.canRedo()];
    preview.amend(layout.elements.title.value);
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
    if (!printing.disabled) window.print();
  }

  const making = sources(sheet, focus);
  const [undo, redo] = [button("Undo", sheet.undo), button("Redo", sheet.redo)];
  const printing = button("Print with answer key", print, ".primary");
  const layout = form.restore(
    h(
      "form.row",
      { onsubmit: (event) => event.preventDefault() },
      form.field("Title", h("input", { name: "title", placeholder: "Word ladders" }), ".wide"),
      form.choice("Help", "reveal", { "": "None", letters: "Some letters", position: "Changing box" }),
      printing,
    ),
  );
  for (const each of [making, layout]) each.addEventListener("input", () => changed(false));
  const printOnCtrlP = (event) => {
    if (event.key !== "p" || !(event.ctrlKey || event.metaKey) || printing.disabled) return;
    event.preventDefault();
    print();
  };
  addEventListener("keydown", printOnCtrlP, { signal: untilLeft() });
  changed(true);
  return [
    heading("Make a worksheet", "Add some ladders, check their clues, and print them with an answer key."),
    h(
      "div.split.editor",
      {},
      h("div", {}, making, h("div.row.history", {}, undo, redo), editors),
      h("section.panel.printed", {}, layout, status, preview),
    ),
  ];
}

function summary(ladders, ready) {
  const unfinished = ladders.flatMap((ladder, n) => (ready.includes(ladder) || isEmpty(ladder) ? [] : n + 1));
  if (ready.length === 0) return "The sheet appears here once a ladder is finished. Generate one, or type its words.";
  const left = unfinished.map((number) => ` Puzzle ${number} is not finished, so it is left off.`).join("");
  return `${plural(ready.length, "puzzle")}.${left} Click a box to show or hide its letter.`;
}
