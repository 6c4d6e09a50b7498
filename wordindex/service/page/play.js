// Playing a puzzle. The service judges every rung and gives every hint.

import { ask, latest } from "./api.js";
import { button, fill, h, heading, plural, statusLine } from "./dom.js";
import * as form from "./form.js";
import { lettersOf, marking, tiles } from "./tiles.js";

const today = () => new Date().toLocaleDateString("sv"); // year-month-day, where the player is

export function play() {
  const status = statusLine();
  const board = h("div");
  let puzzle, rungs, verdict, level, hints, gaveUp;

  const begin = latest(status, async (signal, seed) => {
    const wanted = { ...(seed === today() ? {} : form.valuesOf(settings)), seed };
    const { results } = await ask("puzzle", seed === today() ? { date: seed } : wanted, signal);
    form.remember(wanted);
    puzzle = { ...results[0], title: seed === today() ? "Today's puzzle" : "A random puzzle" };
    [rungs, verdict, level, hints, gaveUp] = [[puzzle.start], null, 0, 0, false];
    draw();
    status.say(`Turn ${puzzle.start} into ${puzzle.end}.`);
  });

  const judge = latest(status, async (signal, words) => {
    const judged = words.length > 1 ? await ask("check", { words, end: puzzle.end }, signal) : null;
    if (judged && !judged.valid) {
      board.querySelector("input").setAttribute("aria-invalid", "true");
      throw new Error(judged.message);
    }
    [rungs, verdict, level] = [words, judged, 0];
    draw();
    status.say(verdict?.solved ? `Solved in ${verdict.message}` : `${plural(words.length - 1, "step")} so far.`);
    board.querySelector("input")?.focus();
  });

  const hint = latest(status, async (signal) => {
    level = Math.min(level + 1, 3);
    hints += 1;
    status.say((await ask("hint", { words: rungs, end: puzzle.end, level }, signal)).hint);
  });

  function giveUp() {
    gaveUp = true;
    draw();
    status.say(`One way is ${puzzle.solution.join(" → ")}.`);
  }

  function draw() {
    const playing = !gaveUp && !verdict?.solved;
    const climbed = (gaveUp ? puzzle.solution : rungs).map((word, n) => tiles(word, marking((!gaveUp && verdict?.changes[n]) || [])));
    const gap = () => h("span.tiles", { "aria-hidden": "true" }, lettersOf(puzzle.end).map(() => h("span.tile.empty")));
    const ahead = playing ? [...Array.from({ length: Math.max(puzzle.par - rungs.length, 0) }, gap), tiles(puzzle.end, {}, `the goal, ${puzzle.end}`)] : [];
    const entry = h("input.letters", { "aria-label": "Next word", placeholder: "next", ...form.TYPED, oninput: () => entry.removeAttribute("aria-invalid") });
    const submit = (event) => {
      event.preventDefault();
      if (entry.value.trim()) judge([...rungs, entry.value.trim()]);
    };
    const undo = h("button", { type: "button", disabled: rungs.length < 2, onclick: () => judge(rungs.slice(0, -1)) }, "Undo");
    const stars = verdict?.solved && h("span.stars", { role: "img", "aria-label": `${verdict.stars} of 3 stars` }, "★".repeat(verdict.stars).padEnd(3, "☆"));
    fill(
      board,
      h("h2", {}, `${puzzle.title} · par ${puzzle.par} · ${puzzle.difficulty}`),
      h(verdict?.solved ? "ol.rungs.won" : "ol.rungs", {}, [...climbed, ...ahead].map((rung) => h("li", {}, rung))),
      playing && h("form.row", { onsubmit: submit }, entry, h("button.primary", {}, "Add")),
      playing && h("div.row", {}, button("Hint", () => hint()), undo, button("Give up", giveUp)),
      stars && h("p.reward", {}, stars, `Well done! ${hints ? plural(hints, "hint") : "No hints"} used.`),
    );
  }

  const settings = form.restore(
    h(
      "form.row",
      {},
      form.choice("Letters", "length", { 3: "3", 4: "4", 5: "5" }, "4"),
      form.choice("Difficulty", "difficulty", { "": "Any", easy: "Easy", medium: "Medium", hard: "Hard" }),
      button("Random puzzle", () => begin(Math.random().toString(36).slice(2, 8))),
      button("Today's", () => begin(today())),
    ),
  );
  begin(form.inAddress().get("seed") ?? today());
  return [
    heading("Play", "Change one letter at a time to reach the last word. Any real word will do."),
    h("section.panel.game", {}, board, status),
    h("section.panel.game", {}, settings),
  ];
}
