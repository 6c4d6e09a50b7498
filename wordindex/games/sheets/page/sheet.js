// The sheet that is being edited: its ladders, their form in the address, and undo.
//
// A ladder is { rungs, open, resizes }. It is `open` if it was written from the top down, so that its last word is no
// goal. It `resizes` if its steps may add and drop letters, whatever new ladders may do. It is `listed` if it was made
// for a word of the spelling list.
// A rung is { word, clue, shown }: `clue` is null until the user writes one, and `shown` has their choice for each box.
// Its `clueFor` is the word that their clue was written for.

import { queryString } from "../../../page/shared/address.js";
import { undoable } from "../../../page/shared/undo.js";

export const newRung = (word = "") => ({ word, clue: null, shown: {} });
export const newLadder = (words = ["", "", ""]) => ({ rungs: words.map((word) => newRung(word)), open: false });
export const wordsOf = (ladder) => ladder.rungs.map((rung) => rung.word.trim());
export const isEmpty = (ladder) => ladder.rungs.every((rung) => !rung.word && !rung.clue);

export const RESIZING = "substitute,insert,delete";

const COMMA = "\u{ff0c}"; // stands for one typed in a box, since commas part the rungs

/** Ladders, rungs and boxes count from 1, as in `clue=1.2=a small bed` and `show=1.2.3`. */
function toAddress(ladders) {
  const rungs = ladders.flatMap((ladder, l) => ladder.rungs.map((rung, r) => ({ ...rung, name: `${l + 1}.${r + 1}` })));
  const boxes = (wanted) =>
    rungs.flatMap(({ name, shown }) =>
      Object.keys(shown).flatMap((box) => (shown[box] === wanted ? `${name}.${box}` : [])),
    );
  return {
    ladder: ladders.map((ladder) => ladder.rungs.map((rung) => rung.word.replaceAll(",", COMMA)).join(",")),
    open: ladders.flatMap((ladder, l) => (ladder.open ? l + 1 : [])),
    clue: rungs.filter((rung) => rung.clue !== null).map((rung) => `${rung.name}=${rung.clue}`),
    for: rungs.flatMap(({ name, word, clue, clueFor }) =>
      clue && clueFor && clueFor !== word ? `${name}=${clueFor}` : [],
    ),
    resizes: ladders.flatMap((ladder, l) => (ladder.resizes ? l + 1 : [])),
    listed: ladders.flatMap((ladder, l) => (ladder.listed ? l + 1 : [])),
    show: boxes(true),
    hide: boxes(false),
  };
}

/** It also reads the addresses of one ladder, which have `word`, `toggle`, and a clue named by its word. */
function fromAddress(address) {
  const lists = address.getAll("ladder").map((text) => text.split(",").map((word) => word.replaceAll(COMMA, ",")));
  const ladders = [address.getAll("word").map((word) => word.trim()), ...lists]
    .filter((words) => words.length > 1)
    .map(newLadder);
  const named = (name) => {
    const [l, r] = name.split(".");
    return ladders[l - 1]?.rungs[r - 1] ?? ladders[0]?.rungs.find((rung) => rung.word === name) ?? newRung();
  };
  for (const flag of ["open", "resizes", "listed"]) {
    for (const number of address.getAll(flag)) Object.assign(ladders[number - 1] ?? {}, { [flag]: true });
  }
  const pairs = (key) => address.getAll(key).map((text) => text.split(/=(.*)/s));
  for (const [name, clue = ""] of pairs("clue")) Object.assign(named(name), { clue, clueFor: named(name).word });
  for (const [name, word] of pairs("for")) named(name).clueFor = word;
  for (const kind of ["toggle", "show", "hide"]) {
    for (const name of address.getAll(kind)) named(name).shown[name.split(".")[2]] = kind !== "hide";
  }
  return ladders.length > 0 ? ladders : [newLadder()];
}

/**
 * `changed` is called after each change, and told whether the ladders or their rungs may be other ones now.
 * A sheet has a `seed` once a pack has been made of the spelling words.
 */
export function sheetOf(address, changed) {
  const stateIn = (values) => ({
    ladders: fromAddress(values),
    title: values.get("title") ?? "",
    seed: values.get("seed") ?? "",
  });
  const steps = undoable(
    () => queryString(sheet.values()).toString(),
    (text) => {
      Object.assign(sheet, stateIn(new URLSearchParams(text)));
      changed(true);
    },
  );
  const sheet = {
    ...steps,
    ...stateIn(address),
    values: () => ({ ...toAddress(sheet.ladders), title: sheet.title, seed: sheet.seed }),
    change(action, field = null) {
      steps.mark(field);
      action();
      if (sheet.ladders.length === 0) sheet.ladders.push(newLadder());
      changed(!field);
    },
  };
  return sheet;
}
