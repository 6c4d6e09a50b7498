// Choosing a game to play: today's, or a random one, which the address names.

import { inAddress, remember, takeStep } from "../../../../page/shared/address.js";
import { ask } from "../../../../page/shared/api.js";
import { button, fill, h, heading, plural } from "../../../../page/shared/dom.js";
import * as form from "../../../../page/shared/form.js";
import { latest, statusLine } from "../../../../page/shared/status.js";
import { board } from "./board.js";
import { pastDays, savedGame, saveGame, starText, streak, today } from "./record.js";

const DAYS_SHOWN = 14;

function record() {
  const days = pastDays();
  const row = ({ day, puzzle, stars }) =>
    h(
      "li",
      {},
      h("span", {}, day),
      h("span", {}, `${puzzle.start} → ${puzzle.end}`),
      h("span", {}, stars > 0 ? starText(stars) : "gave up"),
    );
  const won = days.filter((game) => game.stars > 0).length;
  return (
    days.length > 0 && [
      h("h2", {}, "Your daily puzzles"),
      h("p", {}, `Streak: ${plural(streak(), "day")}. Solved: ${won} of ${days.length}.`),
      h("ul.past", {}, days.slice(0, DAYS_SHOWN).map(row)),
    ]
  );
}

export function play() {
  const status = statusLine();
  const [table, past] = [h("section.panel.game"), h("section.panel.game")];

  const begin = latest(
    status,
    async (signal, seed) => {
      const day = seed ? null : today();
      const wanted = seed ? { ...form.valuesOf(settings), seed } : { date: day };
      const name = day ?? JSON.stringify(wanted);
      const game = savedGame(name) ?? newGame((await ask("puzzle", wanted, signal)).results[0], day);
      const save = () => {
        saveGame(name, game);
        fill(past, record());
      };
      remember({ ...form.shareable(settings), seed });
      fill(table, board(game, save));
      status.say();
      if (table.getBoundingClientRect().top < 0) table.scrollIntoView();
    },
    table,
  );

  function another(seed) {
    takeStep();
    begin(seed);
  }

  const settings = form.restore(
    h(
      "form.row",
      {},
      form.choice("Letters", "length", { 3: "3", 4: "4", 5: "5" }, "4"),
      form.choice("Difficulty", "difficulty", { "": "Any", easy: "Easy", medium: "Medium", hard: "Hard" }),
      button("Random puzzle", () => another(Math.random().toString(36).slice(2, 8))),
    ),
  );
  // An address that names a day was a bookmark of the daily puzzle.
  begin(
    inAddress()
      .get("seed")
      ?.replace(/^\d{4}-\d\d-\d\d$/, ""),
  );
  return [
    heading("Play", "Change one letter at a time to reach the last word. Any real word will do."),
    table,
    h(
      "section.panel.game",
      {},
      h("h2", {}, "Another puzzle"),
      settings,
      h(
        "div.row",
        {},
        button("Back to today's", () => another(null)),
      ),
      status,
    ),
    fill(past, record()),
  ];
}

const newGame = (puzzle, day) => ({
  puzzle,
  day,
  rungs: [puzzle.start],
  changes: [[]],
  hints: {},
  typed: "",
  stars: 0,
  gaveUp: false,
});
