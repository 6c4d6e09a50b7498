// Choosing a game to play: today's, or another day's or a random one, which the address names.

import { inAddress, remember, takeStep } from "../../../../page/shared/address.js";
import { ask } from "../../../../page/shared/api.js";
import { button, fill, h, heading, plural } from "../../../../page/shared/dom.js";
import * as form from "../../../../page/shared/form.js";
import { latest, statusLine, untilLeft } from "../../../../page/shared/status.js";
import { board } from "./board.js";
import { isBehind, isUnderWay, pastDays, savedGame, saveGame, starText, streak, today, yesterday } from "./record.js";

const DAYS_SHOWN = 14;
const BETWEEN_LOOKS = 20_000; // milliseconds, for whether it is a new day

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

  const [title, offer] = [h("h2"), h("p.offer")];
  let playing = null; // the game on the table, and the name that it is saved by

  const begin = latest(
    status,
    async (signal, { seed, day }) => {
      const wanted = seed ? { ...form.valuesOf(settings), seed } : { date: day };
      const name = seed ? JSON.stringify(wanted) : day;
      const game = savedGame(name) ?? newGame((await ask("puzzle", wanted, signal)).results[0], seed ? null : day);
      // Once today's is opened on purpose, a reload stays with it.
      if (day === today() && !savedGame(day) && isUnderWay(savedGame(yesterday()))) saveGame(name, game);
      lay(name, game, seed);
      status.say();
      if (table.getBoundingClientRect().top < 0) table.scrollIntoView();
    },
    table,
  );

  function lay(name, game, seed) {
    function save() {
      if (isBehind(name, game)) return catchUp();
      saveGame(name, game);
      describe();
    }
    playing = { name, game, seed };
    describe();
    remember({ ...form.shareable(settings), seed, day: game.day !== today() && game.day });
    fill(table, offer, title, board(game, save));
  }

  /** Take up the game as another tab has left it. */
  function catchUp() {
    if (playing && isBehind(playing.name, playing.game)) lay(playing.name, savedGame(playing.name), playing.seed);
    describe();
  }

  /** Whatever depends on the date. */
  function describe() {
    fill(past, record());
    if (!playing) return;
    const { day, puzzle } = playing.game;
    const names = { [today()]: "Today's puzzle", [yesterday()]: "Yesterday's puzzle" };
    const name = day ? (names[day] ?? `The puzzle of ${day}`) : "A random puzzle";
    title.textContent = `${name} · par ${puzzle.par} · ${puzzle.difficulty}`;
    const other = dayToOffer(day);
    const label = other === today() ? "Play today's puzzle" : "Finish yesterday's puzzle";
    if (offer.textContent !== (other ? label : ""))
      fill(offer, other && button(label, () => another({ day: other }), ".small"));
  }

  function another(which) {
    takeStep();
    begin(which);
  }

  const settings = form.restore(
    h(
      "form.row",
      {},
      form.choice("Letters", "length", { 3: "3", 4: "4", 5: "5" }, "4"),
      form.choice("Difficulty", "difficulty", { "": "Any", easy: "Easy", medium: "Medium", hard: "Hard" }),
      button("Random puzzle", () => another({ seed: Math.random().toString(36).slice(2, 8) })),
    ),
  );
  const looking = setInterval(describe, BETWEEN_LOOKS);
  untilLeft().addEventListener("abort", () => clearInterval(looking));
  addEventListener("storage", catchUp, { signal: untilLeft() });
  document.addEventListener("visibilitychange", catchUp, { signal: untilLeft() });
  begin(inTheAddress());
  return [
    heading("Daily puzzle", "Change one letter at a time to reach the last word. Any real word will do."),
    table,
    h(
      "section.panel.game",
      {},
      h("h2", {}, "Another puzzle"),
      settings,
      h(
        "div.row",
        {},
        button("Back to today's", () => another({ day: today() })),
      ),
      status,
    ),
    fill(past, record()),
  ];
}

/** Beside one day's puzzle, the other that the player may want. */
const dayToOffer = (day) => (day === today() ? isUnderWay(savedGame(yesterday())) && yesterday() : day && today());

/** A seed that is a date was a bookmark of the daily puzzle. Yesterday's is not taken from someone in mid-game. */
function inTheAddress() {
  const seed = inAddress()
    .get("seed")
    ?.replace(/^\d{4}-\d\d-\d\d$/, "");
  const usual = isUnderWay(savedGame(yesterday())) && !savedGame(today()) ? yesterday() : today();
  return seed
    ? { seed }
    : {
        day:
          inAddress()
            .get("day")
            ?.match(/^\d{4}-\d\d-\d\d$/)?.[0] ?? usual,
      };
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
  isLate: day !== null && day < yesterday(),
});
