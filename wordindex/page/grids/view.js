// A view in which a player types into a grid, and sees a gallery of ways to fill it.

import { remember } from "../shared/address.js";
import { Failure, hasAnswer } from "../shared/api.js";
import { keepsClean, offensiveMark } from "../shared/clean.js";
import { button, fill, h, plural } from "../shared/dom.js";
import * as form from "../shared/form.js";
import { latest, statusLine } from "../shared/status.js";
import { gridOf, textOfGrid } from "./cells.js";
import { DOZEN, filledGrid, shuffled, varied } from "./gallery.js";
import { gridInput } from "./input.js";

export const POOL = 1000; // the most that are fetched to choose from
const MOST_REOPENED = 20 * DOZEN;

export const sizes = (...sides) => Object.fromEntries(sides.map((side) => [side, `${side} × ${side}`]));

/**
 * `first` gives a query's first results, and `samples` some from elsewhere in the search, for when those are not all.
 * Results with the same `identity` are shown once. `clashes` gives the cells of a query that cannot all be right.
 */
export function gridView(
  { route, noun, prompt, queryOf, first, samples, caption, identity = (found) => found.rows.join(), clashes },
  size,
  ...fields
) {
  const distinct = (some) => [...Map.groupBy(some, identity).values()].map(([found]) => found);
  const status = statusLine();
  const shown = h("section.panel");
  const rows = h("input", { type: "hidden", name: "rows" });
  const holder = h("div.row");
  const asked = ({ unfit, ...values }) =>
    queryOf({ ...values, clean: !unfit, rows: textOfGrid(gridOf(values.rows), Number(values.size)) });

  const search = latest(
    status,
    async (signal, values, opening) => {
      extend.cancel();
      const query = asked(values);
      const faulty = clashes?.(query) ?? [];
      holder.firstChild.suggest();
      holder.firstChild.mark(faulty);
      if (!query.rows) {
        fill(shown);
        return status.say(prompt);
      }
      if (faulty.length > 0) {
        fill(shown);
        status.fault("The marked cells disagree: a square reads the same down as across.");
        return status.offer({ double: "true" });
      }
      const page = await first(query, signal);
      if (page.results.length > 0)
        return showFirst({ query, values, complete: page.complete, fetched: page.results }, opening, signal);
      if (!page.complete) throw new Failure("The search ran out of time. A few more letters would narrow it.");
      fill(shown);
      status.say(page.notes.length > 0 ? page.notes : `No ${noun} fits.`);
      status.offer({ vocab: "full" }, { double: "true" }, { unfit: "true" });
    },
    shown,
  );

  async function showFirst(found, opening, signal) {
    const run = { ...found, seed: opening?.get("seed") ?? "", chosen: [], gallery: h("div.gallery") };
    run.more = button("Show more", () => extend(run));
    const reshuffle = () => search(run.values, new URLSearchParams({ seed: Math.random().toString(36).slice(2, 8) }));
    const wanted = Math.min(Number(opening?.get("shown")) || 1, MOST_REOPENED);
    do await addDozen(run, signal);
    while (run.chosen.length < wanted && !run.more.hidden);
    fill(shown, run.gallery, run.pool.length > 1 && h("div.row", {}, run.more, button("Shuffle", reshuffle)));
    holder.firstChild.suggest(run.chosen[0].rows);
  }

  const extend = latest(status, (signal, run) => addDozen(run, signal));

  async function addDozen(run, signal) {
    if (!run.complete) {
      run.fetched.push(...(await samples(run, signal)));
    }
    run.pool = distinct(run.fetched);
    const added = varied(shuffled(run.pool, run.seed), run.chosen, DOZEN);
    const given = gridOf(run.query.rows);
    run.chosen.push(...added);
    run.gallery.append(
      ...added.map((found) =>
        h("figure", {}, filledGrid(found, given), h("figcaption", {}, caption(found), offensiveMark(found))),
      ),
    );
    run.more.hidden = added.length === 0 || (run.complete && run.chosen.length === run.pool.length);
    remember({ ...form.shareable(panel), seed: run.seed, shown: run.chosen.length > DOZEN && run.chosen.length });
    const total = run.complete ? plural(run.pool.length, noun) : `At least ${plural(run.pool.length, noun)}`;
    status.say(`${total}.`, run.chosen.length < run.pool.length && `Here are ${run.chosen.length}.`);
  }

  function replaceGrid(text) {
    rows.value = text;
    lay();
    panel.requestSubmit();
    holder.querySelector("input").focus();
  }

  function resize(pasted) {
    const [choice, side] = [panel.elements.size, pasted[0].length];
    if (![...choice.options].some((option) => Number(option.value) === side)) return false;
    choice.value = side;
    replaceGrid(textOfGrid(pasted, side));
    return true;
  }

  const helps = (values, signal) => hasAnswer(route, asked(values), signal);
  const panel = form.liveForm(
    { search, status, helps },
    h(
      "div.row",
      {},
      size,
      button("Clear", () => replaceGrid("")),
    ),
    holder,
    status,
    h("div.row", {}, fields, !keepsClean() && form.tick("Words not for a classroom", "unfit")),
    rows,
  );
  const lay = () => fill(holder, gridInput(rows, Number(panel.elements.size.value), resize));
  panel.elements.size.addEventListener("input", lay);
  lay();
  return h("div.split.grids", {}, panel, shown);
}
