// Making a worksheet: build a ladder rung by rung, edit its clues, and print the service's page.

import { ask, latest } from "./api.js";
import { button, fill, h, heading, plural, statusLine } from "./dom.js";
import * as form from "./form.js";
import { tiles } from "./tiles.js";

export function worksheet() {
  const status = statusLine();
  const saved = form.inAddress();
  let words = saved.getAll("word").length > 1 ? saved.getAll("word").map((word) => word.trim()) : ["", "", ""];
  const clues = new Map(saved.getAll("clue").map((text) => text.split(/=(.*)/).slice(0, 2)));
  const toggled = new Set(saved.getAll("toggle"));
  const steps = h("ol.steps");
  const preview = h("iframe", { title: "Worksheet preview", sandbox: "allow-same-origin allow-modals", hidden: true, onload: enliven });
  const print = h("button.primary", { type: "button", disabled: true, onclick: () => preview.contentWindow.print() }, "Print with answer key");
  const waiting = h("p.quiet", {}, "The page appears here once every rung is a word.");
  let focusedBox;

  const refresh = latest(status, async (signal) => {
    const middle = words.slice(1, -1);
    const clue = [...clues].filter(([word, text]) => text.trim() && middle.includes(word)).map((pair) => pair.join("="));
    const sheet = { ...form.valuesOf(layout), clue, toggle: [...toggled] };
    form.remember({ word: words.some(Boolean) ? words.map((word) => word || " ") : [], ...sheet });
    const gap = words.indexOf("");
    const typed = gap < 0 ? words : words.slice(0, gap);
    const verdict = typed.length > 0 && (await ask("check", { words: typed, end: words.at(-1) }, signal));
    [...steps.children].forEach((item, n) => {
      const wrong = verdict?.rung === n + 1;
      item.querySelector("input").setAttribute("aria-invalid", wrong);
      fill(item.querySelector(".why"), wrong && verdict.message).hidden = !wrong;
    });
    const ready = gap < 0 && verdict.valid;
    [preview.hidden, waiting.hidden, print.disabled] = [!ready, ready, !ready];
    if (!ready) return status.say(verdict?.rung ? `Rung ${verdict.rung} needs mending.` : "Type or pick each rung, or generate a ladder.");
    const ladder = { words: words.join(" ") };
    const [{ results: [puzzle] }, page] = await Promise.all([ask("puzzle", ladder, signal), ask("worksheet", { ...ladder, ...sheet }, signal)]);
    steps.querySelectorAll(".clue").forEach((input, n) => (input.placeholder = puzzle.clues[n]));
    preview.srcdoc = page;
    status.say(`${verdict.message} Click a box in the preview to show or hide its letter.`);
  });
  const refreshSoon = form.debounced(refresh, 200);

  /** Make the preview's boxes into switches. The page itself runs no script. */
  function enliven() {
    const page = preview.contentDocument;
    for (const box of page.querySelectorAll("[data-box]")) {
      const name = box.dataset.box;
      const [, rung, letter] = name.split(".");
      const toggle = () => {
        toggled.delete(name) || toggled.add(name);
        focusedBox = name;
        refresh();
      };
      Object.assign(box, { tabIndex: 0, role: "switch", ariaLabel: `Show rung ${rung}, letter ${letter}`, ariaChecked: String(box.textContent !== "") });
      box.style.cursor = "pointer";
      box.addEventListener("click", toggle);
      box.addEventListener("keydown", (event) => [" ", "Enter"].includes(event.key) && (event.preventDefault(), toggle()));
      if (name === focusedBox) box.focus({ preventScroll: true });
    }
    focusedBox = null;
    preview.style.height = `${page.body.scrollHeight + 4}px`;
  }

  function setWords(changed, focus) {
    words = changed;
    toggled.clear();
    fill(steps, words.map(step));
    steps.children[focus]?.querySelector("input").focus();
    refresh();
  }

  const pick = latest(status, async (signal, place) => {
    const before = words.slice(0, place);
    if (before.includes("")) throw new Error("Fill in the rungs above this one first.");
    const end = place < words.length - 1 ? words.at(-1) : "";
    const { results } = await ask("next", { words: before, end }, signal);
    const choose = ({ word, distance }) => {
      // Leave as many rungs below as the way to the goal needs, keeping them if they are already that many.
      const below = words.slice(place + 1);
      const needed = distance == null || distance === below.length ? below : [...Array(Math.max(distance - 1, 0)).fill(""), end].slice(0, distance);
      setWords([...before, word, ...needed], place + 1);
    };
    const option = (next) => {
      const away = !end ? "" : next.distance == null ? "dead end" : next.distance ? `${next.distance} to go` : "goal";
      return h("li", {}, h("button", { type: "button", title: next.clue, onclick: () => choose(next) }, tiles(next.word), h("small", {}, away)));
    };
    steps.querySelector(".words")?.remove();
    const list = h("ul.words", { "aria-label": "Words that can come next" }, results.map(option));
    steps.children[place].append(list);
    list.querySelector("button")?.focus();
    status.say(`${plural(results.length, "word")} can follow ${before.at(-1)}.`);
  });

  function step(word, place) {
    const between = place > 0 && place < words.length - 1;
    const name = between ? `Rung ${place + 1}` : place ? "Last word" : "First word";
    const typed = (event) => {
      words[place] = event.target.value.trim();
      if (clue) clue.value = clues.get(words[place]) ?? "";
      refreshSoon();
    };
    const edited = (event) => (clues.set(words[place], event.target.value), refreshSoon());
    const clue = between && h("input.clue", { "aria-label": `Clue for rung ${place + 1}`, placeholder: "Clue", value: clues.get(word), oninput: edited });
    return h(
      "li",
      {},
      h("input.letters", { "aria-label": name, placeholder: name, value: word, "aria-describedby": `why-${place}`, ...form.TYPED, oninput: typed }),
      place > 0 && h("button.small", { type: "button", "aria-label": `Pick a word for rung ${place + 1}`, onclick: () => pick(place) }, "Pick a word"),
      between && h("button.small", { type: "button", "aria-label": `Remove rung ${place + 1}`, onclick: () => setWords(words.toSpliced(place, 1), place) }, "×"),
      h("p.why", { id: `why-${place}`, role: "alert", hidden: true }),
      clue,
    );
  }

  const load = latest(status, async (signal, query) => setWords((await ask("puzzle", query, signal)).results[0].solution));
  const making = h(
    "form.row",
    {},
    form.choice("Letters", "length", { 3: "3", 4: "4", 5: "5", 6: "6" }, "4"),
    form.choice("Difficulty", "difficulty", { "": "Any", easy: "Easy", medium: "Medium", hard: "Hard" }, "easy"),
    button("Generate", () => load(form.valuesOf(making)), ".primary"),
  );
  const classics = h("label.wide", { hidden: true }, "Or one of Lewis Carroll's");
  ask("puzzle", { classic: true, vocab: form.ranked && "common" }).then(({ results }) => {
    const options = results.map((each, n) => h("option", { value: n }, `${each.start} to ${each.end} (${plural(each.steps, "step")}, ${each.difficulty})`));
    const chosen = (event) => event.target.value && setWords([...results[event.target.value].solution]);
    classics.append(h("select", { onchange: chosen }, h("option", { value: "" }, "Choose a classic"), options));
    classics.hidden = false;
  }, () => {}); // an index that can solve none of them just does not offer them

  const layout = form.restore(
    h(
      "form.row",
      { oninput: refreshSoon, onsubmit: (event) => event.preventDefault() },
      h("label.wide", {}, "Title", h("input", { name: "title", placeholder: "Word ladder" })),
      form.choice("Help", "reveal", { "": "None", letters: "Some letters", position: "Changing box" }),
      print,
    ),
  );
  fill(steps, words.map(step));
  refresh();
  const addRung = button("Add a rung", () => setWords(words.toSpliced(-1, 0, ""), words.length - 1));
  return [
    heading("Make a worksheet", "Build a ladder, check its clues, and print it with an answer key."),
    h(
      "div.split.editor",
      {},
      h("div", {}, h("section.panel", {}, making, h("div.row", {}, classics)), h("section.panel", {}, h("h2", {}, "Rungs and clues"), steps, addRung)),
      h("section.panel", {}, layout, status, waiting, preview),
    ),
  ];
}
