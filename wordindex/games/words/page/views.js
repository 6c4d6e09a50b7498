export { anagram } from "./anagram.js";
export { equation } from "./equation.js";
export { hidden } from "./hidden.js";
export { pattern } from "./pattern.js";
export { rack } from "./rack.js";

export const ABOUT = {
  pattern: { purpose: "solve", title: "Pattern", does: "A crossword answer, from its letters or its clue" },
  anagram: { purpose: "solve", title: "Anagram", does: "Words, phrases and Jumbles" },
  hidden: { purpose: "solve", title: "Hidden word", does: "The answer that is inside a cryptic clue" },
  equation: { purpose: "solve", title: "Equation", does: "Charades, containers and reversals" },
  rack: { purpose: "play", title: "Rack", does: "Every word that your tiles make" },
};
