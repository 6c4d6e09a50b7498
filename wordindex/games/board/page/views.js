// The plays on a board, as the rack and the position change.

import { inAddress, remember, takeStep } from "../../../page/shared/address.js";
import { ask } from "../../../page/shared/api.js";
import { wordLink } from "../../../page/shared/card.js";
import { offensiveMark } from "../../../page/shared/clean.js";
import { button, fill, h, heading, plural } from "../../../page/shared/dom.js";
import * as form from "../../../page/shared/form.js";
import { latest, statusLine } from "../../../page/shared/status.js";
import { asCgp, boardSquares } from "./squares.js";

const PAGE = 20;

const rackText = (faces) => faces.join(faces.some((each) => each.length > 1) ? " " : "");

export function board() {
  const status = statusLine();
  const [holder, shown, chosenLine] = [h("div"), h("div.results"), h("div.row.chosen")];
  let position = inAddress().get("position") ?? "";
  const query = () => ({ position, rack: panel.elements.rack.value.trim(), sort: panel.elements.sort.value });
  const save = () => remember({ position, ...form.shareable(panel) });

  const search = latest(
    status,
    async (signal, limit = PAGE) => {
      fill(chosenLine);
      holder.firstChild?.preview();
      if (!query().rack) {
        fill(shown);
        return status.say("Type your tiles to see the plays.");
      }
      const [{ results, complete, notes }, { count }] = await Promise.all([
        ask("board", { ...query(), limit }, signal),
        ask("board", { ...query(), count: true }, signal),
      ]);
      const rows = results.map(row);
      fill(
        shown,
        h(
          "ol.plays",
          {},
          rows.map((each) => h("li", {}, each)),
        ),
        !complete && button("Show more", () => search(limit + PAGE)),
      );
      status.say(count > 0 ? `${plural(count, "play")}.` : "These tiles have no play.", notes);
      if (limit > PAGE) rows[limit - PAGE]?.focus();
      if (results.length > 0) choose(results[0], rows[0]);
    },
    shown,
  );
  const searchSoon = form.debounced(search);

  function row(play) {
    const cells = [
      play.square,
      play.word.split(/(\p{Ll}+)/u).map((part, n) => (n % 2 ? h("i", {}, part) : part)),
      offensiveMark(play),
      play.score,
      play.leave && `keeps ${play.leave}`,
      query().sort && play.equity.toFixed(1),
    ];
    const element = button(
      cells.map((text) => [h("span", {}, text), " "]),
      () => choose(play, element),
    );
    return element;
  }

  function choose(play, element) {
    for (const each of shown.querySelectorAll(".plays button")) each.ariaPressed = String(each === element);
    holder.firstChild.preview(play);
    const isExchange = play.square === "exchange";
    const about = isExchange ? `Exchange ${play.word}` : [`${play.square} `, wordLink(play.word), `for ${play.score}`];
    fill(
      chosenLine,
      h("span", {}, about),
      button("Play it", () => (isExchange ? go(position, play.leave) : playIt(play)), ".primary"),
    );
  }

  const playIt = latest(status, async (signal, play) => {
    const ruling = await ask("board", { ...query(), check: `${play.square} ${play.word}` }, signal);
    go(ruling.position, play.leave);
  });

  function go(text, rack, turn, how = load) {
    takeStep();
    how(text, rack, turn);
  }

  /** A `rack` of null leaves it to the position. */
  async function setUp(signal, text, rack, turn) {
    const found = await ask("../page/position", { position: text, turn }, signal);
    const width = found.layout[0].length;
    position = asCgp(found.layout.map((_, r) => found.faces.slice(r * width, (r + 1) * width)));
    panel.elements.rack.value = rack ?? (rackText(found.rack) || panel.elements.rack.value);
    fill(holder, boardSquares(found.layout, found.faces, edited));
    save();
    search();
  }

  const pasteStatus = statusLine();
  const load = latest(status, setUp);
  const paste = latest(pasteStatus, async (...values) => {
    await setUp(...values);
    pasteStatus.say();
    panel.scrollIntoView({ block: "nearest" });
  });

  function edited(rows) {
    position = asCgp(rows);
    changed();
  }

  function changed() {
    search.cancel();
    fill(chosenLine);
    save();
    if (holder.firstChild) searchSoon();
  }

  const turn = h("input", { type: "number", min: 1, placeholder: "last" });
  const pasted = h("textarea", { rows: 3, ...form.TYPED });
  const panel = form.restore(
    h(
      "form.row",
      { oninput: changed, onsubmit: (event) => event.preventDefault() },
      form.letters("Rack", "rack", "retain?"),
      form.choice("Best by", "sort", { "": "Score", equity: "Score + leave" }),
    ),
  );
  load(position, inAddress().get("rack"));
  return [
    heading(
      "Board",
      "Click a square and type; click it again to turn between across and down. Type ? after a letter that is a blank.",
    ),
    h(
      "div.split.board",
      {},
      h("section.panel.rack", {}, panel),
      h("section.panel.squares", {}, holder, chosenLine),
      h(
        "section.panel.found",
        {},
        status,
        shown,
        h(
          "details",
          {},
          h("summary", {}, "Paste a position, or start again"),
          h("div.row", {}, form.field("A CGP string, a grid of text or a .gcg game", pasted, ".wide")),
          h(
            "div.row",
            {},
            form.field("A game's turn", turn),
            button("Load", () => go(pasted.value, null, turn.value, paste)),
            button("Empty the board", () => go("", "")),
          ),
          pasteStatus,
        ),
      ),
    ),
  ];
}
