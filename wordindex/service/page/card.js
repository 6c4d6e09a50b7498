// A word's card, in a dialog.

import { ask } from "./api.js";
import { button, fill, h } from "./dom.js";
import { tiles } from "./tiles.js";

const dialog = document.getElementById("card");
dialog.addEventListener("click", (event) => {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  const outside = event.clientX < left || event.clientX > right || event.clientY < top || event.clientY > bottom;
  if (event.target === dialog && outside) dialog.close();
});

export const wordLink = (word) => button(word, () => openCard(word), ".link");

function senseList(card) {
  const label = (sense) => [sense.word !== card.word && sense.word, sense.part].filter(Boolean).join(", ");
  return h("ol.senses", {}, card.senses.map((sense) => h("li", {}, h("i", {}, label(sense)), " ", sense.definition)));
}

export async function openCard(word) {
  const scope = new URLSearchParams(location.search);
  const phrases = scope.get("phrases") === "true" || /[ '.-]/.test(word);
  const card = await ask("word", { word, phrases, proper: scope.get("proper") === "true" }).then(
    (answer) => answer.results[0],
    (error) => ({ word, reason: error.message }),
  );
  const facts = Object.entries({
    "Not valid": card.reason,
    Meaning: card.senses?.length > 1 ? [senseList(card)] : card.definition,
    Spellings: card.spellings?.length > 1 && card.spellings.join(", "),
    Score: card.score?.toString(),
    Vocab: card.vocab,
    "Listed in": card.dictionaries?.join(", "),
    "Front hooks": card.front_hooks?.join(" "),
    "Back hooks": card.back_hooks?.join(" "),
    Anagrams: card.anagrams?.map(wordLink),
    Neighbours: card.neighbours?.map(wordLink),
  }).filter(([, value]) => value?.length);
  const close = button("Close", () => dialog.close(), ".small");
  fill(
    dialog,
    h("div.top", {}, tiles(card.word), close),
    h("dl", {}, facts.map(([name, value]) => [h("dt", {}, name), h("dd", {}, value)])),
  );
  if (!dialog.open) dialog.showModal();
  close.focus();
}
