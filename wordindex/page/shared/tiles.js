// Words as letter tiles.

import { h } from "./dom.js";
import { info } from "./info.js";

const long = info.letters.filter((letter) => letter.length > 1).sort((a, b) => b.length - a.length);
const LETTER = new RegExp([...long, "\\p{L}\\p{M}*"].join("|"), "giu");
const hasCapitals = info.letters.some((letter) => letter !== letter.toLowerCase());
const capitalOf = Object.fromEntries(
  Object.entries(info.fold)
    .filter(([big]) => big !== big.toLowerCase())
    .map(([big, small]) => [small, big]),
);

/** A spelling's letters, one to a tile: ß may be two, and ch one. */
export const lettersOf = (word) =>
  [...word]
    .map((char) => (info.fold[char]?.length > 1 ? info.fold[char] : char))
    .join("")
    .match(LETTER) ?? [];

export const face = (letter) => (hasCapitals ? letter : (capitalOf[letter] ?? letter.toUpperCase()));

export const isLongLetter = (text) => long.includes(text.toLowerCase());

/** `styles` maps a letter's place to a class; `label` is what a screen reader says. The tiles shrink to fit one line, while they can be read. */
export function tiles(word, styles = {}, label = word) {
  const letters = word
    .split(/[ -]/)
    .flatMap((part, n) => lettersOf(part).map((letter, place) => ({ letter, isAfterBreak: n > 0 && place === 0 })));
  const each = letters.map(({ letter, isAfterBreak }, place) =>
    h(
      ["span.tile", styles[place], isAfterBreak && "apart"].filter(Boolean).join("."),
      { style: `--place: ${place}` },
      face(letter),
    ),
  );
  return h("span.tiles", { role: "img", "aria-label": label, style: `--letters: ${letters.length}` }, each);
}

export const marking = (places, style = "marked") => Object.fromEntries(places.map((place) => [place, style]));
