// A query's results as one types, in the service's order, with more added below on request.

import { remember } from "./address.js";
import { ask, hasAnswer } from "./api.js";
import { openCard } from "./card.js";
import { offensiveMark } from "./clean.js";
import { button, fill, h, plural } from "./dom.js";
import * as form from "./form.js";
import { latest, statusLine } from "./status.js";
import { marking, tiles } from "./tiles.js";

/**
 * `plan` turns the form's values into what to ask and how to show it, or into nothing while there is too little:
 * the `query`, its page `size`, the `list` element, an `item` and a `group` heading for a result, and `isCounted`.
 * `examples` has the form's values for each, by its label.
 */
export function listing({ route, noun, prompt, plan, examples = {} }, ...fields) {
  const status = statusLine();
  const shown = h("section.panel.results");

  const search = latest(
    status,
    async (signal, values, opening) => {
      extend.cancel();
      const planned = plan(values);
      if (!planned) {
        fill(shown);
        return status.say(prompt, form.examples(query, examples));
      }
      const limit = Math.min(Math.max(Number(opening?.get("shown")) || 0, planned.size), 10_000);
      const page = await ask(route, { ...planned.query, limit }, signal);
      const isCut = !page.complete && page.results.length === limit;
      const total = isCut && planned.isCounted && (await ask(route, { ...planned.query, count: true }, signal));
      const run = { ...planned, count: 0, total: total?.complete && total.count, notes: page.notes, groups: h("div") };
      run.more = button("Show more", () => extend(run));
      fill(shown, page.results.length > 0 && [run.groups, run.more]);
      add(run, page, limit);
    },
    shown,
  );

  const extend = latest(status, async (signal, run) => {
    const page = await ask(route, { ...run.query, limit: run.size, offset: run.count }, signal);
    const hadFocus = document.activeElement === run.more;
    const [first] = add(run, page, run.size);
    if (hadFocus) first?.querySelector("button").focus({ preventScroll: true });
  });

  /** Gives the new items. */
  function add(run, page, limit) {
    const items = page.results.map((result) => {
      const title = run.group?.(result);
      if (!run.groups.lastChild || title !== run.title)
        run.groups.append(...(title ? [h("h2", {}, title)] : []), h(run.list));
      run.title = title;
      return run.groups.lastChild.appendChild(h("li", {}, run.item(result)));
    });
    run.count += items.length;
    run.more.hidden = page.complete;
    run.more.textContent = run.total ? `Show more (${(run.total - run.count).toLocaleString("en")} left)` : "Show more";
    remember({ ...form.shareable(query), shown: run.count > run.size && run.count });
    status.say(summary(run, noun, page.complete, items.length < limit), run.notes);
    return items;
  }

  const helps = (values, signal) => hasAnswer(route, plan(values).query, signal);
  const query = form.liveForm({ search, status, helps }, fields);
  return Object.assign([query, status, shown], { query });
}

function summary({ count, total }, noun, complete, isShort) {
  if (complete) return count > 0 ? `${plural(count, noun)}.` : `No ${noun}s.`;
  if (isShort) return `The search ran out of time, with ${plural(count, noun)} found. Try narrowing it.`;
  return total
    ? `${plural(total, noun)}. The first ${count.toLocaleString("en")} are shown.`
    : `The first ${plural(count, noun)}.`;
}

export const byLength = (match) => plural(match.length, "letter");

export function matchButton(match, isScored = true) {
  const label = match.blanks.length > 0 ? `${match.word}, with a blank for ${match.blanks.join(" and ")}` : match.word;
  const styles = { ...marking(match.blank_places ?? [], "blank"), ...marking(match.board_places ?? [], "board") };
  return h(
    "button",
    { type: "button", onclick: () => openCard(match.word) },
    tiles(match.word, styles, label),
    isScored && match.score !== null && h("small", {}, match.score, h("span.unseen", {}, " points")),
    match.bonus > 0 && h("small.bonus", {}, `+${match.bonus}`, h("span.unseen", {}, " bonus")),
    offensiveMark(match),
  );
}

export const conditions = () => [
  form.text("Contains", "contains"),
  form.text("Without", "without"),
  form.text("Only these letters", "only"),
  form.number("Shortest", "min_length"),
  form.number("Longest", "max_length"),
  form.vocab(),
  form.dictionary(),
  form.tick("Proper nouns", "proper"),
  form.tick("Phrases and abbreviations", "phrases"),
  form.offensive(),
];
