// Solving a Boggle grid.

import { ask } from "../../../page/shared/api.js";
import { wordLink } from "../../../page/shared/card.js";
import { button, fill, h, heading, plural } from "../../../page/shared/dom.js";
import * as form from "../../../page/shared/form.js";
import { nudging, scope, wordList } from "./nudging.js";

const AT_ONCE = 300; // words

function drawnGrid(cells, { word, path }) {
  const isOnPath = (r, c) => path.some(([row, column]) => row === r && column === c);
  const cell = (text, r, c) =>
    h(`span.tile${text ? (isOnPath(r, c) ? ".marked" : "") : ".empty"}`, {}, h("span.letter", {}, text));
  const steps = path.map(([r, c]) => `row ${r + 1} column ${c + 1}`).join(", ");
  return h(
    "div.grid",
    { role: "img", "aria-label": `${word}: ${steps}`, style: `--side: ${cells[0].length}` },
    cells.map((row, r) => row.map((text, c) => cell(text, r, c))),
    h(
      "svg",
      { viewBox: `0 0 ${cells[0].length} ${cells.length}` },
      h("polyline", { points: path.map(([r, c]) => `${c + 0.5},${r + 0.5}`).join(" ") }),
      h("circle", { cx: path[0][1] + 0.5, cy: path[0][0] + 0.5, r: 0.36 }),
    ),
  );
}

async function answers(query, signal, status) {
  const { results, complete, notes } = await ask("boggle", query, signal);
  const { cells } = await ask("../page/boggle-grid", query, signal);
  const [figure, lists] = [h("figure.traced"), h("div")];
  const trace = (found) =>
    fill(figure, drawnGrid(cells, found), h("figcaption", {}, wordLink(found.word), plural(found.points, "point")));
  const more = button("Show more", () => {
    const first = lists.children.length * AT_ONCE;
    lists.append(wordList(results.slice(first, first + AT_ONCE), (each) => each.points, trace));
    more.hidden = first + AT_ONCE >= results.length;
  });
  const count = `${complete ? "" : "The first "}${plural(results.length, "word")}.`;
  status.say(count, results.length > 0 && "Choose one to see its path.", notes);
  if (results.length === 0) return [];
  more.click();
  trace(results.reduce((a, b) => (b.word.length > a.word.length && !b.offensive ? b : a)));
  return h("div.split", {}, figure, h("div", {}, lists, more));
}

export const boggle = () => [
  heading("Boggle", "Words traced through neighbouring letters. Hints come first."),
  nudging(
    {
      route: "boggle",
      prompt: "Type the rows, on lines of their own or with spaces between.",
      examples: { "The best grid there is": { rows: "pers\nlatg\nsine\nters" } },
      queryOf: (values) => (/\S\s+\S|\S{9}/.test(values.rows) ? values : null),
      answers,
    },
    h(
      "div.row",
      {},
      form.field(
        "Rows",
        h("textarea.letters", { name: "rows", rows: 4, placeholder: "pers\nlatg\nsine\nters", ...form.TYPED }),
      ),
    ),
    h("p.help", {}, "Q is Qu, # is a hole, and [th] is one cell."),
    form.more(
      form.choice("Order", "sort", { "": "Best known first", points: "Longest first" }),
      form.number("Shortest", "min_length", 2),
      scope(),
    ),
  ),
];
