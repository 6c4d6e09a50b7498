// Anagrams, built up by keeping one word at a time.

import { openCard, wordLink } from "../../../page/shared/card.js";
import { offensiveMark } from "../../../page/shared/clean.js";
import { fill, h, heading, plural, smallButton } from "../../../page/shared/dom.js";
import * as form from "../../../page/shared/form.js";
import { listing } from "../../../page/shared/listing.js";

const QUESTION = /^((?=[^?_]*\p{L}{2})\s*[^?_\s]+\s[^?_]*\p{L})\?["”’')\s]*$/u; // as the service reads one
const EXAMPLES = {
  "the detectives": { text: "the detectives" },
  "A Jumble's answer (4,3,3)": { text: "acdeehmttu", lengths: "4,3,3" },
};
const MOST_WORDS = { 1: "1", 2: "2", 3: "3", 4: "4", 5: "5", 6: "6", 99: "Any number" };

export function anagram() {
  const chips = h("div.row.kept");
  const keptIn = (values) => values.include.split(/[\s,]+/).filter(Boolean);
  function keep(words) {
    view.query.elements.include.value = words.join(" ");
    view.query.requestSubmit();
  }

  function chip(word, place, kept) {
    const drop = smallButton("×", `Let go of ${word}`, () => keep(kept.toSpliced(place, 1)));
    return h("span.chip", {}, wordLink(word), drop);
  }

  function phrase(words, kept) {
    const rest = kept.reduce((left, word) => left.toSpliced(left.indexOf(word), left.includes(word) ? 1 : 0), words);
    const click = (word) => (rest.length > 1 && rest.includes(word) ? keep([...kept, word]) : openCard(word));
    const link = (word) =>
      h(rest.includes(word) ? "button.link" : "button.link.held", { type: "button", onclick: () => click(word) }, word);
    return words.map((word) => [link(word), " "]);
  }

  function plan(values) {
    const kept = keptIn(values);
    fill(chips, kept.length > 0 && ["Keeping", kept.map(chip)]);
    if (!values.text.trim()) return null;
    const hasBlanks = /[?_]/.test(values.text.replace(QUESTION, "$1")) && !values.lengths.trim();
    return {
      query: {
        ...values,
        lengths: values.lengths.trim(),
        max_words: hasBlanks ? 1 : values.max_words,
        sort: form.ranked && "common",
      },
      size: 100,
      list: "ul.phrases",
      item: (found) => [phrase(found.words, kept), offensiveMark(found)],
      group: form.ranked ? null : (found) => plural(found.words.length, "word"),
    };
  }

  const view = listing(
    { route: "anagram", noun: "anagram", prompt: "Type a word, a name or a phrase.", plan, examples: EXAMPLES },
    h(
      "div.row",
      {},
      form.letters("Letters", "text", "dormitory", ".wide.whole"),
      form.choice("Words at most", "max_words", MOST_WORDS, "99"),
      form.vocab(),
    ),
    chips,
    form.more(
      form.text("Must include", "include"),
      form.text("Word lengths", "lengths", "3,4"),
      form.number("Shortest word", "min_length"),
      form.dictionary(),
      form.tick("Proper nouns", "proper"),
      form.offensive(),
    ),
  );
  return [
    heading("Anagram", "The same letters in another order. Click a word to keep it, and see what the rest make."),
    view,
  ];
}
