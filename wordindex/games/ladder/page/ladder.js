// Solving a ladder.

import { address, ask, Failure, hasAnswer, Refusal } from "../../../page/shared/api.js";
import { openCard } from "../../../page/shared/card.js";
import { offensiveMark } from "../../../page/shared/clean.js";
import { button, fill, h, heading, plural } from "../../../page/shared/dom.js";
import * as form from "../../../page/shared/form.js";
import { latest, statusLine } from "../../../page/shared/status.js";
import { marking, tiles } from "../../../page/shared/tiles.js";
import { advice, EVERY_MOVE } from "./advice.js";

const MOVES = {
  "": "Change a letter",
  "substitute,insert,delete": "Change, add or drop",
  "substitute,anagram": "Change or mix",
  [EVERY_MOVE]: "Change, add, drop or mix",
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

  let settled = {}; // the ends of the last ladder that Back returns to

  async function advise(query, signal) {
    if (await status.hasOffered) return;
    const panel = await advice(query, ends.change, signal);
    if (!signal.aborted) fill(shown, panel);
  }

  const search = latest(
    status,
    async (signal, { once, ...query }) => {
      if (!(query.start.trim() && query.end.trim())) {
        fill(shown);
        return status.say("Type two words, or try", example);
      }
      const { results, notes, complete, refusal } = await ask("ladder", query, signal).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        return { results: [], complete: true, refusal: error.said };
      });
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
      refusal ? status.refuse(refusal) : say();
      if (!found) return void advise(query, signal); // not waited for, so the reason stays on show
      // With one end changed, another ladder is only half typed.
      if (query.start !== settled.start && query.end !== settled.end) {
        settled = query;
        ends.settle();
      }
      const frame = fill(every, await graph(query, found, signal)).lastChild;
      frame.scrollLeft = (frame.scrollWidth - frame.clientWidth) / 2;
      say();
    },
    shown,
  );

  const ends = form.liveForm(
    { search, status, helps: ({ once, ...query }, signal) => hasAnswer("ladder", query, signal) },
    h(
      "div.row",
      {},
      form.letters("From", "start", "cold"),
      form.letters("To", "end", "warm"),
      h("button.primary", {}, "Solve"),
      h("input", { type: "hidden", name: "once" }),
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
  // "Use it anyway" is said of the words that are there, and not of the next typo.
  status.remedies.apply = (changes) => ends.change(changes.unlisted ? { ...changes, once: "true" } : changes);
  for (const name of ["start", "end"])
    ends.elements[name].addEventListener("input", () => {
      if (ends.elements.once.value) form.setValues(ends, { unlisted: "false", once: "" });
    });
  return [heading("Word ladder", "Turn one word into another, a letter at a time."), ends, status, shown];
}
