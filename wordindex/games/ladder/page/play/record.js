// The player's games, kept in the browser: each as it was left, and from them a streak and a result to share.
//
// A game is { puzzle, day, rungs, changes, hints, typed, stars, gaveUp, isLate, saves }. `day` is set for a daily puzzle, `stars` once
// it is won, and `hints` has the last hint given at each position. One that was begun days late is no part of a
// streak. `saves` counts them, so that a tab can tell when another has gone further.

import { lasting } from "../../../../page/shared/address.js";
import { plural } from "../../../../page/shared/dom.js";
import { lettersOf } from "../../../../page/shared/tiles.js";

export const LAST_HINT = 3; // the level that gives the word
const RANDOM_GAMES_KEPT = 50;

export const dayOf = (date) => date.toLocaleDateString("sv"); // year-month-day, where the player is
export const today = () => dayOf(new Date());

export function yesterday() {
  const date = new Date();
  date.setDate(date.getDate() - 1);
  return dayOf(date);
}

const games = () => lasting.get("games") ?? {};

export const savedGame = (name) => games()[name];

export const isBehind = (name, game) => (savedGame(name)?.saves ?? 0) > (game.saves ?? 0);

export function saveGame(name, game) {
  game.saves = (game.saves ?? 0) + 1;
  const all = Object.entries({ ...games(), [name]: game });
  const random = all.filter(([, each]) => !each.day).slice(-RANDOM_GAMES_KEPT);
  lasting.set("games", Object.fromEntries([...all.filter(([, each]) => each.day), ...random]));
}

export const isOver = (game) => game.stars > 0 || game.gaveUp;
export const isUnderWay = (game) =>
  Boolean(game) && !isOver(game) && (game.rungs.length > 1 || game.typed !== "" || hintsTaken(game) > 0);
export const hintsTaken = (game) => Object.values(game.hints).reduce((sum, hint) => sum + hint.level, 0);

/** The service's stars for the steps, less one for any hints, or two if they gave a word away. Never fewer than one. */
export function starsFor(game, forSteps) {
  const levels = Object.values(game.hints).map((hint) => hint.level);
  return Math.max(forSteps - (levels.includes(LAST_HINT) ? 2 : Math.min(hintsTaken(game), 1)), 1);
}

export const starText = (stars) => "★".repeat(stars).padEnd(3, "☆");

/** The finished daily games, the latest first. */
export const pastDays = () =>
  Object.values(games())
    .filter((game) => game.day && isOver(game))
    .sort((a, b) => b.day.localeCompare(a.day));

/** The days won in a row. It is not broken by today's game, or yesterday's, while that is still to be finished. */
export function streak() {
  const all = games();
  const isPending = (day) =>
    day === today() ? !(all[day] && isOver(all[day])) : day === yesterday() && isUnderWay(all[day]);
  let days = 0;
  for (const date = new Date(); ; date.setDate(date.getDate() - 1)) {
    const day = dayOf(date);
    if (all[day]?.stars > 0 && !all[day].isLate) days += 1;
    else if (!isPending(day)) return days;
  }
}

/** It shows which letters changed, and none of the words between. */
export function shareText(game) {
  const { puzzle, rungs, changes } = game;
  const row = (word, n) =>
    lettersOf(word)
      .map((_, place) => (changes[n + 1].includes(place) ? "🟩" : "⬜"))
      .join("");
  return [
    `Word ladder${game.day ? ` ${game.day}` : ""}: ${puzzle.start} → ${puzzle.end}`,
    `${starText(game.stars)} ${plural(rungs.length - 1, "step")}, par ${puzzle.par}, ${plural(hintsTaken(game), "hint")}`,
    ...rungs.slice(1).map(row),
    game.day ? new URL(`?view=play&day=${game.day}`, location.href) : location.href,
  ].join("\n");
}
