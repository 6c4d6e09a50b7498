// Looking ahead: a simulation, or an endgame's solution. Each is asked for again with more effort, until it is stopped.

import { ask } from "../../../page/shared/api.js";
import { button, fill, h } from "../../../page/shared/dom.js";
import { latest } from "../../../page/shared/status.js";
import { playList } from "./plays.js";

const ITERATIONS = [50, 250, 1000];
const SECONDS = [0.5, 2, 8];

function verdictOn({ value, exact, other_rack, spread }) {
  const gain = value < 0 ? `they gain ${-value}` : `you gain ${value}`;
  const ending = spread > 0 ? `. You win by ${spread}` : spread < 0 ? `. They win by ${-spread}` : ". It is a tie";
  const how = exact ? "With best play" : "Not proven: in the best line so far";
  return `${how} against ${other_rack}, counting the last racks, ${gain}${spread === undefined ? "" : ending}.`;
}

/** The answers go in `shown`. `choose` takes a play, and any that come before it. `begin` hears of each start. */
export function lookingAhead({ status, shown, query, choose, begin }) {
  const progress = h("progress", { hidden: true, "aria-label": "Looking ahead" });

  let lastSaid = "";
  const say = (text, notes) => {
    lastSaid = text;
    status.say(text, notes);
  };

  async function simulation(iterations, signal) {
    const { results, notes, complete } = await ask("simulate", { ...query(), iterations }, signal);
    const chance = (play) => `${play.win.toFixed(1)}% ±${play.win_error.toFixed(1)}`;
    fill(
      shown,
      playList(results, chance, (play) => choose(play)),
    );
    const draws = results[0]?.iterations ?? 0;
    say(draws > 1 && `The chance of winning, after ${draws.toLocaleString("en")} draws.`, notes);
    return !complete || draws < iterations;
  }

  async function solution(timeout, signal) {
    const line = await ask("endgame", { ...query(), timeout }, signal);
    const player = (_, n) => (n % 2 ? "they" : "you");
    fill(
      shown,
      playList(line.plays, player, (play, n) => choose(play, line.plays.slice(0, n))),
    );
    say(verdictOn(line));
    return line.exact;
  }

  const run = latest(status, async (signal, step, efforts) => {
    begin();
    lastSaid = "";
    [progress.hidden, stop.hidden] = [false, false];
    try {
      for (const [done, effort] of efforts.entries()) {
        progress.value = (done + 0.3) / efforts.length;
        if (await step(effort, signal)) break;
      }
    } finally {
      if (!signal.aborted) [progress.hidden, stop.hidden] = [true, true];
    }
  });

  function cancel() {
    run.cancel();
    [progress.hidden, stop.hidden] = [true, true];
    if (status.classList.contains("working")) status.say("Stopped.", lastSaid);
  }

  const stop = Object.assign(button("Stop", cancel), { hidden: true });
  const simulate = button("Simulate", () => run(simulation, ITERATIONS));
  const solve = button("Solve", () => run(solution, SECONDS));
  const element = h("div.row.ahead", {}, simulate, solve, stop, progress);
  /** Offer whichever suits the position. */
  element.offer = (hasRack, isBagEmpty) => {
    [simulate.disabled, solve.disabled] = [!hasRack || isBagEmpty, !(hasRack && isBagEmpty)];
    solve.title = isBagEmpty ? "" : "For an endgame, once the bag is empty";
  };
  return Object.assign(element, { cancel });
}
