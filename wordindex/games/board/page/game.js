// A game's record: its review, and stepping through its turns.

import { ask } from "../../../page/shared/api.js";
import { button, fill, h, smallButton } from "../../../page/shared/dom.js";
import { latest, statusLine } from "../../../page/shared/status.js";
import { named } from "./plays.js";

const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);
const scoresOf = ({ scores }) =>
  Object.entries(scores)
    .map(([player, total]) => `${player} ${total}`)
    .join(", ");
const missedBy = ({ missed, method }) => `${method.endsWith("not proven") ? "about " : ""}${+missed.toFixed(1)}`;
const adjusted = ({ player, reason, tiles, points }) => `${player} ${signed(points)} (${tiles ?? reason}).`;

function verdictOn(turn) {
  if (!turn.best) return "";
  if (turn.missed > 0) return `${named(turn.best)} was better by ${missedBy(turn)} in equity.`;
  return turn.note ? `The best valid play was ${named(turn.best)}.` : "None had more equity.";
}

function about(turn) {
  const withdrawn = turn.adjustments.find(({ reason }) => reason === "withdrawn");
  const note = turn.note?.replace(/^withdrawn\.? ?/, "");
  const said = [note, ...turn.adjustments.map(adjusted), verdictOn(turn), `Then ${scoresOf(turn)}.`, turn.result];
  const score = withdrawn ? -withdrawn.points : turn.score;
  return [h("b", {}, `${turn.player}: ${turn.played} for ${score}. `), said.filter(Boolean).join(" ")];
}

/** `visit` is given the number of a turn to show; one after the last is the end of the record. `reviewed` hears of
 * each part of the review as it comes. */
export function gamePanel({ visit, close, rules, reviewed }) {
  const [status, rows, said, counter] = [statusLine(), h("tbody"), h("p.turn", { "aria-live": "polite" }), h("b")];
  let [turns, current, record, reviewedBy] = [[], 1, "", null];

  function row(turn) {
    const cells = [turn.player, turn.played, turn.score, turn.scores[turn.player], turn.missed > 0 && missedBy(turn)];
    const number = smallButton(turn.turn, `Turn ${turn.turn}`, () => visit(turn.turn));
    const flag = turn.note && h("span.noted", { title: turn.note }, " !");
    return h(
      "tr",
      {},
      h("td", {}, number),
      cells.map((cell, n) => h("td", {}, cell, n === 1 && flag)),
    );
  }

  /** A long review may need several requests, each of which goes on where the last ran out of time. */
  const review = latest(status, async (signal) => {
    const query = { game: record, sort: "equity", rules: rules() };
    turns = [];
    for (let isWhole = false; !isWhole; ) {
      const { results, complete, notes } = await ask("review", { ...query, offset: turns.length }, signal);
      turns.push(...results);
      isWhole = complete || results.length === 0;
      fill(rows, turns.map(row));
      status.say(notes);
      mark();
      reviewed();
    }
  });

  function mark() {
    const turn = turns[current - 1];
    fill(counter, turn ? `Turn ${current} of ${turns.length}` : "The end of the record");
    fill(said, turn ? about(turn) : turns.at(-1)?.result);
    for (const [n, each] of [...rows.children].entries()) each.ariaCurrent = n + 1 === current ? "step" : null;
    [previous.disabled, next.disabled] = [current <= 1, current > turns.length];
  }

  const previous = smallButton("◀", "Previous turn", () => visit(Math.min(current - 1, turns.length)));
  const next = smallButton("▶", "Next turn", () => visit(current + 1));
  const headings = ["", "Player", "Played", "Score", "Total", "Missed"].map((text) => h("th", {}, text));
  const stepper = h("div.row.stepper", {}, previous, next, counter, button("Close", close, ".small"));
  const table = h(
    "section.panel.review",
    {},
    h("h2", {}, "Review"),
    status,
    h("table", {}, h("thead", {}, h("tr", {}, headings)), rows),
  );

  /** Show a record, or none, at a turn. With no turn, that is its end. */
  function show(text, turn) {
    [stepper.hidden, said.hidden, table.hidden, current] = [!text, !text, !text, turn || Infinity];
    const isNew = text !== record || rules() !== reviewedBy;
    [record, reviewedBy] = [text, rules()];
    if (isNew) [turns, rows.textContent] = [[], ""];
    if (!text) review.cancel();
    else if (isNew) review();
    mark();
  }

  show("");
  return { stepper, said, table, show, turn: () => turns[current - 1] };
}
