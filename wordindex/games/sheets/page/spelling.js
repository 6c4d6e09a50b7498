// A teacher's spelling list, the kinds of sheet that she wants from it, and the report on her words.

import { inAddress } from "../../../page/shared/address.js";
import { ask } from "../../../page/shared/api.js";
import { button, h, plural } from "../../../page/shared/dom.js";
import * as form from "../../../page/shared/form.js";
import { latest, statusLine } from "../../../page/shared/status.js";
import { isEmpty, newLadder, wordsOf } from "./sheet.js";

const KINDS = {
  search: "Word search",
  gaps: "Missing letters",
  scramble: "Scrambles",
  crisscross: "Criss-cross",
  ladders: "Ladders",
};
const AGES = { 6: "5 or 6", 8: "7 or 8", 9: "9", 10: "10", 11: "11 or more" };
const EXAMPLE = "because\nfriend\nFebruary\nice cream - a cold, sweet treat";

const newSeed = () => Math.random().toString(36).slice(2, 8);

/** `making` is the form that says what a new ladder may be. */
export function spellingPanel(sheet, making) {
  const [status, report] = [statusLine(), statusLine()];
  const kinds = () => Object.keys(KINDS).filter((kind) => panel.elements[kind].checked);
  const words = () => [panel.elements.spelling.value];

  const isListed = (word) =>
    words()[0]
      .toLowerCase()
      .split(/[^\p{L}]+/u)
      .includes(word.toLowerCase());
  const isForAnotherList = (ladder) => ladder.listed && !wordsOf(ladder).slice(1, -1).some(isListed);
  const staying = () => sheet.ladders.filter((ladder) => !(isEmpty(ladder) || isForAnotherList(ladder)));

  const moreLadders = (changes, signal) => {
    const { moves, difficulty } = form.valuesOf(making);
    const ladder = staying().map((each) => wordsOf(each).join(" "));
    return ask("../page/more-ladders", { words: words(), ladder, moves, difficulty, seed: 1, ...changes }, signal);
  };

  /** The ladders that are there stay as they are. Only the words that they lack get new ones. */
  const make = latest(status, async (signal) => {
    if (!words()[0].trim()) return status.say("Type or paste the spelling words first.");
    const { results } = await moreLadders({ seed: sheet.seed || newSeed() }, signal);
    const made = kinds().includes("ladders")
      ? results.map((each) => ({ ...newLadder(each.solution), listed: true }))
      : [];
    const gone = sheet.ladders.filter(isForAnotherList).length;
    const ladders = [...staying(), ...made];
    sheet.change(() => Object.assign(sheet, { ladders, seed: sheet.seed || newSeed() }));
    status.say(
      gone > 0 && `Took off ${plural(gone, "ladder")} for words that are no longer listed. Undo brings them back.`,
    );
  });

  const shuffle = button("Shuffle", () => sheet.change(() => Object.assign(sheet, { seed: newSeed() })));
  const list = h("textarea", { name: "spelling", rows: 5, placeholder: EXAMPLE, ...form.TYPED });
  const panel = h(
    "form.panel",
    { onsubmit: (event) => event.preventDefault() },
    h("h2", {}, "From my spelling words"),
    h("div.row", {}, form.field("Spelling words. Your own clue after a dash goes on every sheet", list, ".wide")),
    h(
      "div.row.kinds",
      {},
      Object.entries(KINDS).map(([name, label]) => form.tick(label, name)),
    ),
    h(
      "div.row",
      {},
      form.choice("Age", "age", AGES, "8"),
      form.choice("Versions", "versions", { 1: "1", 2: "2", 3: "3", 4: "4" }),
      form.tick("Word bank", "bank"),
    ),
    h(
      "div.row",
      {},
      button("Make puzzles", () => make(), ".primary"),
      shuffle,
    ),
    status,
    report,
  );
  report.classList.add("report");
  report.remedies = {
    form: making,
    helps: async (changes, signal) => (await moreLadders(changes, signal)).results.length > 0,
    apply(changes) {
      form.setValues(making, changes);
      make();
    },
  };
  for (const kind of Object.keys(KINDS)) panel.elements[kind].checked = !inAddress().getAll("without").includes(kind);

  return Object.assign(form.restore(panel), {
    values() {
      const { spelling, age, versions, bank } = form.shareable(panel);
      return { spelling, age, versions, bank, without: Object.keys(KINDS).filter((kind) => !kinds().includes(kind)) };
    },
    /** The options of the pack, or null if there is none. */
    pack() {
      const { age, versions, bank } = form.valuesOf(panel);
      const isWanted = sheet.seed && words()[0].trim() && kinds().length > 0;
      return isWanted ? { words: words(), kind: kinds(), age, versions, bank, seed: sheet.seed } : null;
    },
    tell(notes) {
      shuffle.hidden = !sheet.seed;
      report.say(notes);
    },
  });
}
