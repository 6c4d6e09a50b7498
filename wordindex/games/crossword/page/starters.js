// Grids to begin from. Each is the same upside down, so only its rows as far as the middle one are written.
// The Midi and the American are the blocks of grids from `design`, so have room for a theme.

const HALVES = {
  "Mini, 5×5": "#.... ..... .....",
  "Small, 7×7": "...#... ...#... ....... ##...##",
  "Midi, 11×11": ".....#..... .....#..... .....#..... .........## ....#...### ...#...#...",
  "American, 15×15":
    "....#.....#.... ....#.....#.... ....#.....#.... ...#........... ......####..... .....#.....#... ###.......#.... ##...........##",
  "British, 9×9": ".....#... .#.#.#.#. ......... .#.#.#.## ....#....",
  "British, 13×13": ".......#..... .#.#.#.#.#.#. .....#....... .#.#.#.#.#.#. ........#.... .###.#.#.#.## ......#......",
};

function whole(half) {
  const rows = half.split(" ");
  const turned = rows.slice(0, -1).map((row) => [...row].reverse().join(""));
  return [...rows, ...turned.reverse()].join("/");
}

export const STARTERS = Object.fromEntries(Object.entries(HALVES).map(([name, half]) => [name, whole(half)]));

export const emptyGrid = (width, height) => Array(height).fill(".".repeat(width)).join("/");
