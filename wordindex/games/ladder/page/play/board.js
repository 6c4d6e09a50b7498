// One game in play. The service judges every rung and gives every hint.

import { ask } from "../../../../page/shared/api.js";
import { button, fill, h, plural } from "../../../../page/shared/dom.js";
import { TYPED } from "../../../../page/shared/form.js";
import { latest, statusLine } from "../../../../page/shared/status.js";
import { lettersOf, marking, tiles } from "../../../../page/shared/tiles.js";
import { hintsTaken, isOver, LAST_HINT, shareText, starsFor, starText } from "./record.js";

/** `save` is called after each change to the game. */
export function board(game, save) {
  const { puzzle } = game;
  const status = statusLine();
  const ladder = h("ol.rungs");
  const goal = h("ol.rungs.goal", {}, h("li", {}, tiles(puzzle.end, {}, `the goal, ${puzzle.end}`)));
  const ending = h("div");
  const position = () => game.rungs.join(" ");
  let checking = []; // the words that have been entered, and not yet judged

  function settle(changes) {
    Object.assign(game, changes);
    hint.cancel();
    save();
    draw();
    status.say(progress(game, game.hints[position()]));
  }

  const judge = latest(status, async (signal, entered) => {
    const words = [...game.rungs, ...entered];
    checking = entered;
    if (entry.value.trim() === entered.at(-1)) type("");
    draw();
    try {
      const verdict = await ask("check", { words, end: puzzle.end }, signal);
      const rungs = words.slice(0, verdict.changes.length).map((word) => word.toLowerCase());
      checking = [];
      settle({ rungs, changes: verdict.changes, stars: verdict.solved ? starsFor(game, verdict.stars) : 0 });
      if (verdict.valid) return;
      giveBack(words[rungs.length]);
      entry.setAttribute("aria-invalid", "true");
      status.fault(verdict.message);
    } catch (error) {
      if (!signal.aborted) giveBack(entered.at(-1));
      throw error;
    }
  });

  /** Letters that have been typed since are worth more. */
  function giveBack(word) {
    checking = [];
    draw();
    if (entry.value) return;
    type(word);
    entry.select();
  }

  function type(text) {
    if (entry.value !== text) entry.value = text;
    entry.removeAttribute("aria-invalid");
    game.typed = text;
    save();
  }

  function submit(event) {
    event.preventDefault();
    const word = entry.value.trim();
    if (/[\s,]/.test(word)) status.fault("Type one word at a time, in letters alone.");
    else if (word) judge([...checking, word]);
    entry.focus();
  }

  const hint = latest(status, async (signal) => {
    const last = game.hints[position()];
    if (last?.level === LAST_HINT) return status.say(last.text);
    const given = await ask("hint", { words: game.rungs, end: puzzle.end, level: (last?.level ?? 0) + 1 }, signal);
    if (given.steps_left !== null) game.hints[position()] = { level: given.level, text: given.hint };
    save();
    status.say(given.hint);
  });

  function abandonChecks(changes) {
    judge.cancel();
    checking = [];
    settle(changes);
  }

  const undo = button("Undo", () =>
    abandonChecks({ rungs: game.rungs.slice(0, -1), changes: game.changes.slice(0, -1) }),
  );

  function offerToGiveUp() {
    const keepPlaying = button("Keep playing", () => settle({}), ".small");
    status.say(
      "Give up and see an answer?",
      button("Yes, give up", () => abandonChecks({ gaveUp: true }), ".small"),
      keepPlaying,
    );
    keepPlaying.focus();
  }

  function draw() {
    const climbed = game.gaveUp
      ? puzzle.solution.map((word) => tiles(word))
      : game.rungs.map((word, n) => tiles(word, marking(game.changes[n])));
    const pending = checking.map((word) => h("span.pending", {}, tiles(word)));
    const blank = () =>
      h(
        "span.tiles",
        { "aria-hidden": "true" },
        lettersOf(puzzle.end).map(() => h("span.tile.empty")),
      );
    const blanks = Array.from({ length: Math.max(puzzle.par - climbed.length - pending.length, 0) }, blank);
    const ahead = isOver(game) ? [] : [...pending, ...blanks];
    fill(
      ladder,
      [...climbed, ...ahead].map((rung) => h("li", {}, rung)),
    ).classList.toggle("won", game.stars > 0);
    [goal.hidden, moves.hidden, undo.disabled] = [isOver(game), isOver(game), game.rungs.length < 2];
    fill(ending, game.stars > 0 && reward(game));
    ladder.children[climbed.length - 1].scrollIntoView({ block: "nearest" });
  }

  const entry = h("input.letters", {
    "aria-label": "Next word",
    placeholder: "next word",
    value: game.typed,
    ...TYPED,
    oninput: () => type(entry.value),
  });
  const moves = h(
    "div",
    {},
    h("form.row", { onsubmit: submit }, entry, h("button.primary", {}, "Add")),
    h(
      "div.row",
      {},
      button("Hint", () => hint()),
      undo,
      button("Give up", offerToGiveUp),
    ),
  );
  draw();
  status.say(progress(game, game.hints[position()]));
  return [ladder, h("div.controls", {}, goal, status, moves), ending];
}

function progress({ puzzle, rungs, stars, gaveUp }, hint) {
  const steps = plural(rungs.length - 1, "step");
  if (gaveUp) return `One way is ${puzzle.solution.join(" → ")}.`;
  if (stars > 0)
    return `Solved in ${steps}${rungs.length - 1 === puzzle.par ? ": that is par!" : `. Par is ${puzzle.par}.`}`;
  return hint?.text ?? (rungs.length > 1 ? `${steps} so far.` : `Turn ${puzzle.start} into ${puzzle.end}.`);
}

function reward(game) {
  const hints = hintsTaken(game);
  const text = h("pre.share", { hidden: true }, shareText(game));
  const outcome = h("span", { "aria-live": "polite" });
  async function share() {
    text.hidden = false;
    try {
      await navigator.clipboard.writeText(text.textContent);
      outcome.textContent = "Copied.";
    } catch {
      outcome.textContent = "Copy this:";
      getSelection().selectAllChildren(text);
    }
  }
  return h(
    "div.reward",
    {},
    h("span.stars", { role: "img", "aria-label": `${game.stars} of 3 stars` }, starText(game.stars)),
    `Well done! ${hints > 0 ? plural(hints, "hint") : "No hints"} used.`,
    h("div.row", {}, button("Share my result", share), outcome),
    text,
  );
}
