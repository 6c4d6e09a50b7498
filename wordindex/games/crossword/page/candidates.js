// The entries that the current slot can take.

import { button, fill, h } from "../../../page/shared/dom.js";
import * as form from "../../../page/shared/form.js";
import { latest, statusLine } from "../../../page/shared/status.js";

const PAGE = 30;

/** `askWith` asks the service to fill, with more options. `slot` gives the current one, if any. `take` puts an entry in a slot. */
export function candidatePanel({ askWith, slot, take }) {
  const [status, title, shown] = [statusLine(), h("h2"), h("div.results")];

  const search = latest(
    status,
    async (signal, limit = PAGE) => {
      const asked = slot();
      fill(title, asked ? `Entries for ${asked.number} ${asked.isDown ? "down" : "across"}` : "Entries");
      if (!asked) {
        fill(shown);
        return status.say("Click a white square to see what fits there.");
      }
      const { results, complete, notes } = await askWith({ slot: asked.name, limit }, signal);
      const offered = results.filter((entry) => !entry.typed);
      const choice = ({ word, rating, vocab }) =>
        button(
          [word, rating !== undefined && h("small", {}, ` ${rating}`)],
          () => take(asked, word),
          `.small.${vocab}`,
        );
      fill(
        shown,
        h("div.candidates", {}, offered.map(choice)),
        !complete && button("Show more", () => search(limit + PAGE)),
      );
      if (results.length > offered.length) status.say("This one is yours. Delete a letter to see others.");
      else status.say(notes, results.length + notes.length === 0 && "Nothing fits here.");
    },
    shown,
  );
  const searchSoon = form.debounced(search);
  const element = h("section.panel.entries", {}, title, shown, status);
  element.refresh = () => {
    search.cancel();
    shown.setAttribute("aria-busy", "true");
    searchSoon();
  };
  return element;
}
