// The ways to another position: a file, pasted text, or an empty board.

import { ask } from "../../../page/shared/api.js";
import { button, h } from "../../../page/shared/dom.js";
import { inBase64 } from "../../../page/shared/files.js";
import * as form from "../../../page/shared/form.js";
import { latest, statusLine } from "../../../page/shared/status.js";

const LARGEST_FILE = 1_000_000; // bytes

/** `go` takes a signal, and the `text` of a position or a game with any `turn` and `rack`. */
export function openingPanel(go) {
  const status = statusLine();
  const load = latest(status, async (signal, what) => {
    await go(signal, what);
    status.say();
  });
  const open = latest(status, async (signal, file) => {
    if (file.size > LARGEST_FILE || !file.size)
      return status.fault(`${file.name} is empty, or over 1 MB. Give a game's file.`);
    const { text, is_record } = await ask("../page/board-file", { data: await inBase64(file) }, signal);
    load({ text, turn: is_record ? 1 : null });
  });
  const chooser = h("input", { type: "file", accept: ".gcg,.cgp,.txt,.csv" });
  chooser.addEventListener("change", () => {
    if (chooser.files[0]) open(chooser.files[0]);
    chooser.value = "";
  });
  const turn = h("input", { type: "number", min: 1, placeholder: "last" });
  const pasted = h("textarea", { rows: 3, ...form.TYPED });
  return h(
    "section.panel",
    {},
    h("div.row", {}, form.field("Open a .gcg game", chooser, ".wide")),
    h(
      "details",
      {},
      h("summary", {}, "Paste a position, or start again"),
      h("div.row", {}, form.field("A CGP string, a grid of text or a .gcg game", pasted, ".wide")),
      h(
        "div.row",
        {},
        form.field("A game's turn", turn),
        button("Load", () => pasted.value.trim() && load({ text: pasted.value, turn: turn.value })),
        button("Empty the board", () => load({ text: "", rack: "" })),
      ),
    ),
    status,
  );
}
