export { ladder } from "./ladder.js";
export { play } from "./play/view.js";

export const ABOUT = {
  ladder: { purpose: "solve", title: "Ladder", does: "From one word to another, a letter at a time" },
  play: { purpose: "play", title: "Daily puzzle", does: "A new word ladder each day, and your streak" },
};
