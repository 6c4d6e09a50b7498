// Asking for a fill that keeps what it can of a broken one, or that differs from those seen.

import { askToFill } from "./documents.js";
import { cellsOf, isFull, withoutSlots } from "./grid.js";

const WIDENINGS = 3;
const TRIES = 4;

/** What is left of a fill, and then less and less of it round the gaps. */
function* remnants(puzzle) {
  let { filled } = puzzle;
  for (let n = 0; n < WIDENINGS; n++) {
    yield filled;
    filled = withoutSlots(
      { ...puzzle, filled },
      [...filled.keys()].filter((cell) => !filled[cell]),
    );
  }
}

/** Gives a function of a puzzle and the options. Its answer is the service's, with the fill, if any, as `found`. */
export function fills() {
  const seen = new Set();
  let seed = 0;

  async function one(puzzle, cells, options, signal) {
    const answer = await askToFill(puzzle, cells, { ...options, seed: seed++ || null }, signal);
    const [first] = answer.results;
    return { ...answer, found: first && { ...first, cells: cellsOf(first.rows).cells } };
  }

  /** Where the best fill is far better than the rest, every seed finds it; so its weakest words are barred in turn. */
  async function unseen(puzzle, options, signal) {
    let answer = await one(puzzle, puzzle.typed, options, signal);
    const avoid = [options.avoid];
    for (let n = 0; n < TRIES && seen.has(answer.found?.cells.join()); n++) {
      avoid.push(answer.found.weakest[0] ?? answer.found.entries.find((entry) => !entry.typed)?.word);
      const other = await one(puzzle, puzzle.typed, { ...options, avoid, timeout: 2 }, signal);
      if (!other.found) break;
      answer = other;
    }
    return answer;
  }

  return async (puzzle, options, signal) => {
    seen.add(puzzle.filled?.join() ?? "");
    for (const cells of puzzle.filled && !isFull(puzzle) ? remnants(puzzle) : []) {
      const answer = await one(puzzle, cells, { ...options, timeout: 1 }, signal);
      if (answer.found) return answer;
    }
    return unseen(puzzle, options, signal);
  };
}
