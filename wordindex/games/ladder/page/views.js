export { ladder } from "./ladder.js";
export { play } from "./play/view.js";
export { worksheet } from "./worksheet/view.js";
