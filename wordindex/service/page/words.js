// Rack, pattern and anagram: results as one types.

import { ask, latest } from "./api.js";
import { openCard, wordLink } from "./card.js";
import { button, fill, h, heading, plural, statusLine } from "./dom.js";
import * as form from "./form.js";
import { lettersOf, marking, tiles } from "./tiles.js";

const PAGE = 300;

/** A view that asks `route` whenever its `main` field has something in it. `group` heads each result, and `always` goes with every query. */
function finder({ route, main, noun, prompt, group, order, list, item, always }, ...fields) {
  const status = statusLine();
  const shown = h("section.panel");
  const search = latest(status, async (signal, query, earlier = []) => {
    if (!query[main].trim()) return fill(shown), status.say(prompt);
    const page = await ask(route, { ...always, ...query, limit: PAGE, offset: earlier.length }, signal).catch((error) => {
      if (!signal.aborted) fill(shown);
      throw error;
    });
    const results = [...earlier, ...page.results];
    const groups = [...Map.groupBy(results, group)].sort(([a], [b]) => order * (parseInt(a) - parseInt(b)));
    fill(
      shown,
      groups.map(([title, some]) => [h("h2", {}, title), h(list, {}, some.map((each) => h("li", {}, item(each, query))))]),
      !page.complete && page.results.length > 0 && button("Show more", () => search(query, results)),
    );
    status.say(`${page.complete ? "" : "The first "}${plural(results.length, noun)}. ${page.notes.join(" ").replace("pass --max-words 2 or more", "allow more words")}`);
  });
  return [form.liveForm(search, fields), status, shown];
}

/** The places of a match's blanks: the last of each letter, since any fixed on the board tend to come first. */
function blankPlaces(match) {
  const letters = lettersOf(match.word.toLowerCase());
  return match.blanks.map((blank) => {
    const alike = (letter) => letter?.localeCompare(blank, "en", { sensitivity: "base" }) === 0;
    const place = letters.includes(blank) ? letters.lastIndexOf(blank) : letters.findLastIndex(alike);
    letters[place] = null;
    return place;
  });
}

function matchButton(match) {
  const label = match.blanks.length ? `${match.word}, with a blank for ${match.blanks.join(" and ")}` : match.word;
  return h(
    "button",
    { type: "button", onclick: () => openCard(match.word) },
    tiles(match.word, marking(blankPlaces(match), "blank"), label),
    match.score != null && h("small", {}, match.score, h("span.unseen", {}, " points")),
    match.bonus > 0 && h("small.bonus", {}, `+${match.bonus}`, h("span.unseen", {}, " bonus")),
  );
}

const MATCHES = { noun: "word", group: (match) => plural(match.length, "letter"), list: "ul.words", item: matchButton };

const conditions = () => [
  form.text("Contains", "contains"),
  form.text("Without", "without"),
  form.text("Only these letters", "only"),
  form.number("Shortest", "min_length"),
  form.number("Longest", "max_length"),
  form.vocab(),
  form.dictionary(),
  form.tick("Proper nouns", "proper"),
  form.tick("Phrases and abbreviations", "phrases"),
];

export const rack = () => [
  heading("Rack", "Every word that your tiles make. Type ? for a blank, which scores nothing and shows in outline."),
  finder(
    { ...MATCHES, route: "rack", main: "letters", order: -1, prompt: "Type your tiles." },
    h("div.row", {}, form.letters("Tiles", "letters", "retain?"), form.letters("On the board", "pattern", "??a*")),
    form.more(
      form.choice("Order", "sort", { "": "Score", length: "Length", alpha: "A to Z", probability: "Probability" }),
      conditions(),
      form.tick("Use every tile", "all_tiles"),
    ),
  ),
];

export const pattern = () => [
  heading("Pattern", "? is one letter, * any number, @ a vowel, # a consonant, [abc] one of those. 1221 finds noon and deed."),
  finder(
    { ...MATCHES, route: "pattern", main: "pattern", order: 1, prompt: "Type the letters that you know." },
    h("div.row", {}, form.letters("Pattern", "pattern", "c?o??w*")),
    form.more(conditions()),
  ),
];

export const anagram = () => [
  heading("Anagram", "The words and phrases with exactly the same letters."),
  finder(
    {
      route: "anagram",
      main: "text",
      noun: "anagram",
      prompt: "Type a word, a name or a phrase.",
      always: { sort: form.ranked && "common" },
      group: (found) => (form.ranked ? "Likeliest first" : plural(found.words.length, "word")),
      order: 1,
      list: "ul.phrases",
      item: (found) => found.words.map(wordLink),
    },
    h(
      "div.row",
      {},
      form.letters("Letters", "text", "dormitory"),
      form.choice("Words at most", "max_words", { 1: "1", 2: "2", 3: "3", 4: "4", 5: "5", 6: "6" }, "2"),
      form.vocab(),
    ),
    form.more(form.text("Must include", "include"), form.number("Shortest", "min_length"), form.dictionary()),
  ),
];
