// Solving a ladder.

import { address, ask, latest } from "./api.js";
import { openCard } from "./card.js";
import { fill, h, heading, plural, statusLine } from "./dom.js";
import * as form from "./form.js";
import { marking, tiles } from "./tiles.js";

const MOVES = {
  "": "Change a letter",
  "substitute,insert,delete": "Change, add or drop",
  "substitute,anagram": "Change or mix",
  "substitute,insert,delete,anagram": "Change, add, drop or mix",
};

export function ladder() {
  const status = statusLine();
  const best = h("section.panel");
  const every = h("section.panel");

  const solve = latest(status, async (signal, query) => {
    fill(best);
    fill(every);
    if (!query.start || !query.end) {
      return fill(status, "Type two words, or try ", h("a", { href: "?view=ladder&start=cold&end=warm" }, "cold to warm"), ".");
    }
    const { results: [found], notes, complete } = await ask("ladder", query, signal);
    if (!found) return status.say(complete ? notes.join(" ") : "The search ran out of time.");
    const rung = (word, place) =>
      h("li", {}, h("button.bare", { type: "button", onclick: () => openCard(word) }, tiles(word, marking(found.changes[place]))));
    fill(best, h("h2", {}, plural(found.steps, "step")), h("ol.rungs", {}, found.words.map(rung)));
    status.say(`${found.words.join(" → ")}. ${notes.join(" ")}`);

    const shortest = { ...query, strategy: "" };
    const { count } = await ask("ladder", { ...shortest, count: true }, signal);
    const title = count === 1 ? "The only shortest ladder" : `All ${plural(count, "shortest ladder")}`;
    const picture = h("img", { src: address("ladder.svg", shortest), alt: `${title}, drawn as a graph` });
    const frame = h("div.picture", { tabindex: 0 }, picture);
    picture.addEventListener("load", () => (frame.scrollLeft = (frame.scrollWidth - frame.clientWidth) / 2));
    fill(every, h("h2", {}, title), frame);
  });

  return [
    heading("Word ladder", "Turn one word into another, a letter at a time."),
    form.liveForm(
      solve,
      h("div.row", {}, form.letters("From", "start", "cold"), form.letters("To", "end", "warm"), h("button.primary", {}, "Solve")),
      form.more(
        form.choice("Moves", "moves", MOVES),
        form.choice("Strategy", "strategy", { "": "Shortest", friendly: "Friendly words", "depth-first": "Depth first" }),
        form.vocab(),
        form.dictionary(),
        form.text("Via", "via"),
        form.text("Avoid", "avoid"),
        form.number("Most steps", "max_steps", 0),
        form.tick("Allow unlisted ends", "unlisted"),
        form.tick("Proper nouns", "proper"),
      ),
    ),
    status,
    h("div.split", {}, best, every),
  ];
}
