export { anagram } from "./anagram.js";
export { pattern } from "./pattern.js";
export { rack } from "./rack.js";
