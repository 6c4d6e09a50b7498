// The one lasting setting: whether every view leaves out the words that are not for a classroom.

import { lasting } from "./address.js";
import { h } from "./dom.js";

let isClean = lasting.get("clean") === true;
const WITHOUT_WORDS = [
  "info",
  "crossword",
  "../page/crossword-opening",
  "../page/crossword-draft",
  "../page/board-file",
]; // routes

export const keepsClean = () => isClean;

/** A request's parameters, with the setting. */
export const cleaned = (route, parameters) =>
  isClean && !WITHOUT_WORDS.includes(route) ? { ...parameters, clean: true } : parameters;

export function cleanSwitch(changed) {
  const box = h("input", { type: "checkbox", checked: isClean });
  box.addEventListener("change", () => {
    isClean = box.checked;
    lasting.set("clean", isClean);
    changed();
  });
  const title = "Leave out words that are offensive, or not for a classroom. This browser remembers it.";
  return h("label.tick.clean", { title }, h("span", {}, "Keep it clean"), box);
}

/** What stands beside an answer that has a slur or an obscenity. */
export const offensiveMark = (result) => result.offensive && h("small.offensive", {}, "offensive");
