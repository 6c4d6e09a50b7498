// Solving a ladder.

import { address, ask, Failure, hasAnswer } from "../../../page/shared/api.js";
import { openCard } from "../../../page/shared/card.js";
import { offensiveMark } from "../../../page/shared/clean.js";
import { button, fill, h, heading, plural } from "../../../page/shared/dom.js";
import * as form from "../../../page/shared/form.js";
import { latest, statusLine } from "../../../page/shared/status.js";
import { marking, tiles } from "../../../page/shared/tiles.js";

const MOVES = {
  "": "Change a letter",
  "substitute,insert,delete": "Change, add or drop",
  "substitute,anagram": "Change or mix",
  "substitute,insert,delete,anagram": "Change, add, drop or mix",
};

/** The shortest ladders, with the one that is listed down the middle. */
async function graph(query, found, signal) {
  const { count } = await ask("ladder", { ...query, strategy: "", count: true }, signal);
  const shortest = count === 1 ? "the only shortest ladder" : `all ${plural(count, "shortest ladder")}`;
  const title = query.strategy ? `This ladder and ${shortest}` : shortest[0].toUpperCase() + shortest.slice(1);
  const picture = h("img", {
    src: address("ladder.svg", query),
    alt: `${title}, drawn as a graph, with ${found.words.join(" ")} picked out`,
  });
  await picture.decode().catch(() => Promise.reject(new Failure("The picture could not be drawn.")));
  signal.throwIfAborted();
  return [h("h2", {}, title), h("div.picture", { tabindex: 0 }, picture)];
}

export function ladder() {
  const status = statusLine();
  const shown = h("div.split");
  const example = button("cold to warm", () => ends.change({ start: "cold", end: "warm" }), ".link");

  const search = latest(
    status,
    async (signal, query) => {
      if (!(query.start.trim() && query.end.trim())) {
        fill(shown);
        return status.say("Type two words, or try", example);
      }
      const { results, notes, complete } = await ask("ladder", query, signal);
      const [found] = results;
      if (!(found || complete)) throw new Failure("The search ran out of time.");
      const rung = (word, place) =>
        h(
          "li",
          {},
          h(
            "button.bare",
            { type: "button", onclick: () => openCard(word) },
            tiles(word, marking(found.changes[place])),
          ),
        );
      const every = h("section.panel");
      fill(
        shown,
        found && [
          h(
            "section.panel",
            {},
            h("h2", {}, plural(found.steps, "step"), offensiveMark(found)),
            h("ol.rungs", {}, found.words.map(rung)),
          ),
          every,
        ],
      );
      shown.removeAttribute("aria-busy");
      const say = () => status.say(found && `${found.words.join(" → ")}.`, notes);
      say();
      if (!found) return;
      const frame = fill(every, await graph(query, found, signal)).lastChild;
      frame.scrollLeft = (frame.scrollWidth - frame.clientWidth) / 2;
      say();
    },
    shown,
  );

  const ends = form.liveForm(
    { search, status, helps: (query, signal) => hasAnswer("ladder", query, signal) },
    h(
      "div.row",
      {},
      form.letters("From", "start", "cold"),
      form.letters("To", "end", "warm"),
      h("button.primary", {}, "Solve"),
    ),
    form.more(
      form.choice("Moves", "moves", MOVES),
      form.choice("Route", "strategy", { "": "Shortest", friendly: "Friendly words", "depth-first": "First found" }),
      form.vocab(),
      form.dictionary(),
      form.text("Via", "via"),
      form.text("Avoid", "avoid"),
      form.number("Most steps", "max_steps", 0),
      form.tick("Ends need not be words", "unlisted"),
      form.tick("Proper nouns", "proper"),
      form.tick("Phrases and abbreviations", "phrases"),
      form.offensive(),
    ),
  );
  return [heading("Word ladder", "Turn one word into another, a letter at a time."), ends, status, shown];
}
