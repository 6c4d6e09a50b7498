// What to try when two words have no ladder.

import { ask } from "../../../page/shared/api.js";
import { button, h, plural } from "../../../page/shared/dom.js";

export const EVERY_MOVE = "substitute,insert,delete,anagram";
const UNBOUND = { via: "", avoid: "", max_steps: "" };

/** A panel, or nothing. `change` is given new values for the form. */
export async function advice(query, change, signal) {
  const { loosest = null, others = [] } = await ask("../page/ladder-advice", query, signal).catch(() => ({}));
  const panel = (text, buttons) =>
    h("section.panel.advice", {}, h("h2", {}, "What to try"), h("p", {}, text), h("div.row", {}, buttons));
  if (loosest !== null)
    return panel(
      `It takes ${plural(loosest, "step")} if letters may be added, dropped and mixed, and any word or name will do.`,
      button("Loosen the rules", () => change({ ...UNBOUND, moves: EVERY_MOVE, vocab: "full", proper: "true" })),
    );
  const instead = ([start, end, steps]) =>
    button(`${start} → ${end}, in ${plural(steps, "step")}`, () => change({ ...UNBOUND, moves: "", start, end }));
  return (
    others.length > 0 &&
    panel(
      "No ladder joins these two, even if letters may be added, dropped and mixed. These work:",
      others.map(instead),
    )
  );
}
