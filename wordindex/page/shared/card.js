// A word's card, in a dialog. It is in the address, so Back closes it.

import { inAddress, isTrue } from "./address.js";
import { ask } from "./api.js";
import { button, fill, h } from "./dom.js";
import { textOf } from "./messages.js";
import { latest, statusLine } from "./status.js";
import { tiles } from "./tiles.js";

const HOW_KNOWN = {
  basic: "An everyday word",
  common: "Well known",
  familiar: "Familiar to a keen reader",
  full: "Less well known",
};
const GRADES = { offensive: "Offensive: a slur or an obscenity", unfit: "Not for a classroom" };
const dialog = document.getElementById("card");

dialog.addEventListener("click", (event) => {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  const outside = event.clientX < left || event.clientX > right || event.clientY < top || event.clientY > bottom;
  if (event.target === dialog && outside) dialog.close();
});

dialog.addEventListener("close", () => {
  if (dialog.open || !inAddress().has("card")) return;
  if (history.state?.isOverView) history.back();
  else history.replaceState(null, "", addressWith(null));
});

function addressWith(word) {
  const address = inAddress();
  address.delete("card");
  if (word) address.set("card", word);
  return `?${address}`;
}

export const wordLink = (word) => button(word, () => openCard(word), ".link");

export function openCard(word) {
  if (dialog.open) history.replaceState(history.state, "", addressWith(word));
  else history.pushState({ isOverView: true }, "", addressWith(word));
  showCard();
}

/** Open or close the dialog, as the address says. */
export function showCard() {
  const scope = inAddress();
  const word = scope.get("card");
  if (!word) return dialog.close();
  const [status, list, close] = [statusLine(), h("dl"), button("Close", () => dialog.close(), ".small")];
  fill(dialog, h("div.top", {}, tiles(word), close), status, list);
  if (!dialog.open) dialog.showModal();
  close.focus();
  const isClued = scope.has("means"); // a clue searches names and phrases too
  const phrases = isTrue(scope.get("phrases")) || isClued || scope.has("lengths") || /[ '.-]/.test(word);
  const proper = isTrue(scope.get("proper")) || isClued || /^\p{Lu}\p{Ll}/u.test(word);
  latest(status, async (signal) => {
    const { results } = await ask(
      "word",
      { word, phrases, proper, offensive: isTrue(scope.get("offensive")), dictionary: scope.get("dictionary") },
      signal,
    );
    fill(
      list,
      factsOf(results[0]).map(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]),
    );
    status.say();
  })();
}

function senseList(card) {
  const label = (sense) => [sense.word !== card.word && sense.word, sense.part].filter(Boolean).join(", ");
  return h(
    "ol.senses",
    {},
    card.senses.map((sense) => h("li", {}, h("i", {}, label(sense)), " ", sense.definition)),
  );
}

const factsOf = (card) =>
  Object.entries({
    "Not valid": textOf(card.reason),
    "Take care": card.valid && GRADES[card.grade],
    Meaning: card.senses?.length > 1 ? [senseList(card)] : card.definition,
    Spellings: card.spellings?.length > 1 && card.spellings.join(", "),
    "Score without blanks": card.score?.toString(),
    Rating: card.rating?.toString(),
    "How known": HOW_KNOWN[card.vocab],
    "Listed in": card.dictionaries?.join(", ").replace("builtin", "the built-in dictionary"),
    "Can go before": card.front_hooks?.join(" "),
    "Can go after": card.back_hooks?.join(" "),
    Anagrams: card.anagrams?.map(wordLink),
    "One letter away": card.neighbours?.map(wordLink),
  }).filter(([, value]) => value?.length > 0);
