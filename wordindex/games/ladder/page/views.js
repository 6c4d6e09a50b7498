export { ladder } from "./ladder.js";
export { play } from "./play/view.js";
