export { bee } from "./bee.js";
export { boggle } from "./boggle.js";
export { boxed } from "./boxed.js";
export { wordle } from "./wordle.js";

export const ABOUT = {
  wordle: { purpose: "solve", title: "Wordle", does: "A hint, the best next guess, or the words left" },
  bee: { purpose: "solve", title: "Spelling Bee", does: "The grid of hints, the pangram and every word" },
  boxed: { purpose: "solve", title: "Letter Boxed", does: "Round the box in two words" },
  boggle: { purpose: "solve", title: "Boggle", does: "Every word in a grid, with its path" },
};
