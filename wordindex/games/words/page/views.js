export { anagram } from "./anagram.js";
export { equation } from "./equation.js";
export { hidden } from "./hidden.js";
export { pattern } from "./pattern.js";
export { rack } from "./rack.js";
