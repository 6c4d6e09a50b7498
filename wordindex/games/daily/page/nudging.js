// A view that gives hints one at a time, and the answers only when they are asked for.

import { inAddress, isTrue, remember } from "../../../page/shared/address.js";
import { ask, hasAnswer } from "../../../page/shared/api.js";
import { openCard } from "../../../page/shared/card.js";
import { offensiveMark } from "../../../page/shared/clean.js";
import { button, fill, h } from "../../../page/shared/dom.js";
import * as form from "../../../page/shared/form.js";
import { latest, statusLine } from "../../../page/shared/status.js";

/**
 * `queryOf` turns the form's values into what to ask, or into nothing while there is too little. `answers` fetches
 * and draws them, and is given the query, a signal and the status line. A change of query hides them again, unless
 * `isSamePuzzle` says so of the two. `isOpen` says that a query has nothing to give away.
 */
export function nudging({ route, prompt, examples, queryOf, answers, isSamePuzzle, isOpen }, ...fields) {
  const status = statusLine();
  const [hints, results] = [h("section.panel.hints"), h("section.panel.results")];
  const shown = h("div", {}, hints, results);
  let last = null;
  let told = { taken: Number(inAddress().get("taken")) || null, answers: isTrue(inAddress().get("shown")) };
  const keep = () => remember({ ...form.shareable(panel), taken: told.taken, shown: told.answers });

  const search = latest(status, async (signal, values, opening) => {
    const query = queryOf(values);
    if (!opening && JSON.stringify(query) !== JSON.stringify(last) && !isSamePuzzle?.(last, query)) told = {};
    last = query;
    shown.classList.add("stale");
    try {
      await draw(query, signal);
    } catch (error) {
      if (!signal.aborted) for (const each of [hints, results]) fill(each);
      throw error;
    }
    shown.classList.remove("stale");
  });

  async function draw(query, signal) {
    if (!query) {
      for (const each of [hints, results]) fill(each);
      return status.say(prompt, form.examples(panel, examples));
    }
    const given = !isOpen?.(query) && (await ask(route, { ...query, hints: true }, signal));
    const drawn = (!given || told.answers) && (await answers(query, signal, status));
    if (!drawn) status.say();
    fill(results, drawn);
    fill(hints, given && hintsFrom(given));
    keep();
  }

  function hintsFrom({ hints: texts, counts }) {
    const steps = [...texts.map((text) => h("p", {}, text)), Object.keys(counts ?? {}).length > 0 && table(counts)];
    const [all, taken] = [steps.filter(Boolean), told.taken ?? 1];
    const list = h("div", { "aria-live": "polite" }, all.slice(0, taken));
    const another = button("Another hint", () => {
      list.append(all[list.children.length]);
      told.taken = list.children.length;
      keep();
      another.hidden = list.children.length === all.length;
      if (another.hidden) reveal.focus();
    });
    const reveal = button("Show the answers", showAnswers, ".primary");
    [another.hidden, reveal.hidden] = [taken >= all.length, Boolean(told.answers)];
    return [h("h2", {}, "Hints"), list, h("div.row", {}, another, reveal)];
  }

  async function showAnswers() {
    told.answers = true;
    await search(form.valuesOf(panel));
    results.querySelector("button")?.focus({ preventScroll: true });
    if (results.getBoundingClientRect().top > innerHeight * 0.7) status.scrollIntoView();
  }

  const helps = (values, signal) => hasAnswer(route, queryOf(values), signal);
  const panel = form.liveForm({ search, status, helps }, fields);
  return Object.assign([panel, status, shown], { panel });
}

/** The words counted by first letter and length. */
function table(counts) {
  const lengths = [...new Set(Object.values(counts).flatMap(Object.keys))].sort((a, b) => a - b);
  const row = ([letter, some]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, letter),
      lengths.map((length) => h("td", {}, some[length] ?? "·")),
      h(
        "td",
        {},
        h(
          "b",
          {},
          Object.values(some).reduce((a, b) => a + b),
        ),
      ),
    );
  const header = ["Letters", ...lengths, "All"].map((text) => h("th", { scope: "col" }, text));
  return h(
    "div.picture",
    { tabindex: 0 },
    h(
      "table.counts",
      { "aria-label": "Words by first letter and length" },
      h("tr", {}, header),
      Object.entries(counts).map(row),
    ),
  );
}

/** Words as plain buttons, which open their cards unless there is something else to `choose`. */
export const wordList = (found, aside, choose = (each) => openCard(each.word)) =>
  h(
    "ul.words.plain",
    {},
    found.map((each) =>
      h(
        "li",
        {},
        button([each.word, " ", h("small", {}, aside(each)), offensiveMark(each)], () => choose(each)),
      ),
    ),
  );

export const scope = () => [form.vocab(), form.dictionary(), form.tick("Proper nouns", "proper"), form.offensive()];
