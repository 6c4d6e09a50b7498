// Solving a Wordle. The guesses so far are kept in the hidden field `clues`, as the service reads them.

import { ask } from "../../../page/shared/api.js";
import { button, fill, h, heading, plural, smallButton } from "../../../page/shared/dom.js";
import * as form from "../../../page/shared/form.js";
import { info } from "../../../page/shared/info.js";
import { face, lettersOf } from "../../../page/shared/tiles.js";
import { nudging, scope, wordList } from "./nudging.js";

const COLOURS = { b: "grey", y: "yellow", g: "green" };
const NEXT = { b: "y", y: "g", g: "b" };
const SIGNS = { g: "g", y: "y", "🟩": "g", "🟧": "g", "🟨": "y", "🟦": "y" };
const WITH_COLOURS = /^\s*([\p{L}\p{M}]+)(?:\s*[=:\s]\s*|(?=\P{L}))((?:[gybx._🟩🟧🟨🟦⬛⬜-]\ufe0f?)+)\s*$/iu;
const [GUESSES_SHOWN, ANSWERS_SHOWN] = [8, 200];

const guessesIn = (text) =>
  text
    .split(" ")
    .filter(Boolean)
    .map((clue) => clue.split("="))
    .map(([word, colours = ""]) => ({
      word,
      colours: lettersOf(word).map((_, n) => (NEXT[colours[n]] ? colours[n] : "b")),
    }));

/** A new guess starts with the colours that the earlier ones make certain or likely. */
function expected(word, guesses) {
  const seen = guesses.flatMap((guess) =>
    lettersOf(guess.word).map((letter, place) => ({ letter, place, colour: guess.colours[place] })),
  );
  const letters = lettersOf(word);
  const greens = letters.map((letter, n) =>
    seen.some((each) => each.letter === letter && each.place === n && each.colour === "g"),
  );
  const isYellow = (letter, n) =>
    letters.indexOf(letter) === n &&
    !letters.some((other, place) => other === letter && greens[place]) &&
    seen.some((each) => each.letter === letter && each.colour !== "b");
  return letters.map((letter, n) => (greens[n] ? "g" : isYellow(letter, n) ? "y" : "b"));
}

export function wordle() {
  const clues = h("input", { type: "hidden", name: "clues" });
  const entry = h("input.letters.guess", { "aria-label": "Your guess", placeholder: "your guess", ...form.TYPED });
  const rows = h("ol.guesses");
  const again = button("New game", () => {
    view.panel.settle();
    keep([]);
  });

  function keep(guesses) {
    clues.value = guesses.map(({ word, colours }) => `${word}=${colours.join("")}`).join(" ");
    clues.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function add(text) {
    const [, typed, given = ""] = text.match(WITH_COLOURS) ?? [null, text];
    const [word, guesses] = [lettersOf(typed).join("").toLowerCase(), guessesIn(clues.value)];
    const colours = [...given.toLowerCase().replaceAll("\ufe0f", "")].map((sign) => SIGNS[sign] ?? "b");
    entry.value = "";
    if (!word) return;
    keep([...guesses, { word, colours: given ? colours : expected(word, guesses) }]);
    rows.lastChild.scrollIntoView({ block: "nearest" });
  }

  function draw() {
    const guesses = guessesIn(clues.value);
    const row = ({ word, colours }, r) => {
      function recolour(n) {
        colours[n] = NEXT[colours[n]];
        keep(guesses);
        rows.children[r].children[n].focus();
      }
      const square = (letter, n) =>
        h(
          `button.${COLOURS[colours[n]]}`,
          {
            type: "button",
            "aria-label": `${word}, letter ${n + 1}, ${COLOURS[colours[n]]}`,
            onclick: () => recolour(n),
          },
          face(letter),
        );
      return h(
        "li",
        {},
        lettersOf(word).map(square),
        smallButton("✕", `Remove ${word}`, () => keep(guesses.toSpliced(r, 1))),
      );
    };
    fill(rows, guesses.map(row));
    again.hidden = guesses.length === 0;
  }

  async function answers(query, signal, status) {
    const best = await ask("wordle", { ...query, limit: GUESSES_SHOWN }, signal);
    const left = query.clues && (await ask("wordle", { ...query, remaining: true, limit: ANSWERS_SHOWN }, signal));
    const play = (each) => add(each.word);
    const chance = (each) => (each.chance > 0 ? `${each.chance}%` : "");
    status.say(best.results.length > 0 && "Choose a word to add it as your guess.", !query.clues && best.notes);
    if (best.results.length === 0) return [];
    return [
      h("h2", {}, query.clues ? "The best next guesses" : "The best first guesses"),
      wordList(
        best.results,
        (each) => `${each.guesses.toFixed(2)} to go${each.possible && query.clues ? ", may win" : ""}`,
        play,
      ),
      left && h("h2", {}, `${left.complete ? "" : "The likeliest "}${plural(left.results.length, "word")} left`),
      left && wordList(left.results, chance, play),
    ];
  }

  const names = Object.fromEntries(info.dictionaries.map(({ name }) => [name, name]));
  const view = nudging(
    {
      route: "wordle",
      queryOf: (values) => ({ ...values, length: values.clues ? "" : values.length }),
      answers,
      isOpen: (query) => !query.clues,
      isSamePuzzle: (before, now) => Boolean(before?.clues && now.clues),
    },
    clues,
    rows,
    h("div.row", {}, entry, h("button.primary", {}, "Add"), again),
    h("p.help", {}, "Add each guess, and tap its letters until their colours match your game."),
    form.more(
      form.tick("Hard mode", "hard"),
      form.number("Letters", "length"),
      info.dictionaries.length > 1 && form.choice("The answer is in", "answers", { "": "Any", ...names }),
      scope(),
    ),
  );
  view.panel.addEventListener("submit", () => add(entry.value));
  entry.addEventListener("input", (event) => event.stopPropagation());
  clues.addEventListener("input", draw);
  draw();
  return [heading("Wordle", "A hint, the best next guess, or the words that are left. Hints come first."), view];
}
