// The setter's crosswords, which the browser keeps. Each is under a key of its own, as the text of its address.

import { lasting } from "../../../page/shared/address.js";
import { button, fill, h, smallButton } from "../../../page/shared/dom.js";

const PREFIX = "crosswords.";

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** The last changed first. */
const everyOne = () =>
  lasting
    .keys(PREFIX)
    .map((key) => ({ id: key.slice(PREFIX.length), ...lasting.get(key) }))
    .filter(({ text }) => typeof text === "string")
    .sort((one, other) => other.changed - one.changed);

/** The crossword that an address stands for. With no grid of its own, that is a kept one: its `id`, or the latest. */
export function openedBy(address) {
  const id = address.get("id");
  if (!address.get("grid")) {
    const kept = everyOne().find((each) => !id || each.id === id);
    if (kept) return { id: kept.id, values: new URLSearchParams(kept.text) };
  }
  return { id, values: address };
}

/** Keeps one crossword, which now stands as `text`. If another tab has changed it since, this tab's becomes a copy. */
export function keeper(id, text) {
  let seen = text;
  const self = {
    id,
    isKept: () => lasting.get(PREFIX + self.id)?.text === seen,
    hasFailed: false, // as it does if the browser's storage is full, or turned off
    keep(next) {
      if (next === seen) return;
      if (!self.isKept()) self.id = newId();
      seen = next;
      lasting.set(PREFIX + self.id, { text: next, changed: Date.now() });
      self.hasFailed = !self.isKept();
    },
  };
  return self;
}

function nameOf({ text, changed }) {
  const values = new URLSearchParams(text);
  const rows = (values.get("grid") ?? "").split("/");
  const longest = rows.flatMap((row) => row.match(/\p{L}+/gu) ?? []).sort((one, other) => other.length - one.length)[0];
  const when = new Date(changed).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
  return [values.get("title") || longest || "Untitled", `${rows.length} rows, ${when}`];
}

/** `currentId` gives that of the one on show. `open` takes an id. */
export function libraryPanel({ currentId, open }) {
  const list = h("ul.kept");
  const element = h("section.panel", {}, h("h2", {}, "Your crosswords"), list);

  function row(kept) {
    const [name, details] = nameOf(kept);
    const forget = () => {
      if (confirm(`Delete ${name} for good?`)) lasting.remove(PREFIX + kept.id);
      element.refresh();
    };
    const parts =
      kept.id === currentId()
        ? [h("strong", {}, name)]
        : [button(name, () => open(kept.id), ".small"), smallButton("×", `Delete ${name}`, forget)];
    return h("li", {}, parts, h("small", {}, details));
  }

  element.refresh = () => {
    fill(list, everyOne().map(row));
    element.hidden = !list.firstChild;
  };
  return element;
}
