// Picking a rung from the words that can come next. It never costs the ladder a word, but for the one replaced.

import { ask } from "../../../page/shared/api.js";
import { h } from "../../../page/shared/dom.js";
import { tiles } from "../../../page/shared/tiles.js";
import { newRung, wordsOf } from "./sheet.js";

/** Where the word picked on a row goes. On a last row that has a word, it is a new rung: above a goal, or else below. */
export function spotFor(ladder, row, growsDown) {
  const words = wordsOf(ladder);
  const isNew = row === words.length - 1 && words[row] !== "";
  const blank = words.slice(0, row).findLastIndex(Boolean) + 1;
  if (isNew && blank < row) return spotFor(ladder, Math.max(blank, 1), growsDown);
  const place = isNew && growsDown ? row + 1 : row;
  const below = words.findIndex((word, n) => word && n >= (isNew ? place : place + 1));
  return { place, isNew, above: words.slice(0, place), target: words[below], below };
}

/** Put a word in its spot, with as many blanks below it as the way to the next word needs. */
export function put(ladder, { place, isNew, target, below }, { word, distance }) {
  const { rungs } = ladder;
  const blanks = rungs.slice(isNew ? place : place + 1, target ? below : rungs.length);
  const wanted = target && distance !== null ? distance - 1 : blanks.length;
  const rung = isNew ? newRung(word) : Object.assign(rungs[place], { word });
  const added = distance === 0 ? [] : [rung, ...Array.from({ length: wanted }, (_, n) => blanks[n] ?? newRung())];
  rungs.splice(place, blanks.length + (isNew ? 0 : 1), ...added);
  ladder.open ||= !target;
}

export async function choices(spot, moves, choose, signal) {
  const above = spot.above.slice(spot.above.lastIndexOf("") + 1);
  if (above.length === 0) return h("p.quiet", {}, "Fill in the rung above this one first.");
  const { results } = await ask("next", { words: above, end: spot.target, moves }, signal);
  const option = (next) => {
    const distance = next.everyday_distance ?? next.distance;
    const away = distance === null ? "dead end" : distance > 0 ? `${distance} to go` : "join up";
    const remarks = [spot.target && away, !next.everyday && "rare"].filter(Boolean).join(", ");
    const onclick = () => choose({ word: next.word, distance });
    return h(
      "li",
      {},
      h(
        next.everyday ? "button" : "button.rare",
        { type: "button", title: next.clue, onclick },
        tiles(next.word),
        h("small", {}, remarks),
      ),
    );
  };
  const lead = `${results.length > 0 ? "After" : "No word can come after"} ${above.at(-1)}${spot.target ? `, towards ${spot.target}` : ""}`;
  return [h("p.quiet", {}, lead), h("ul.words", { "aria-label": "Words that can come next" }, results.map(option))];
}
