// The plays on a board, as the rack and the position change.

import { inAddress, queryString, remember, takeStep, thisTab } from "../../../page/shared/address.js";
import { ask } from "../../../page/shared/api.js";
import { wordLink } from "../../../page/shared/card.js";
import { button, fill, h, heading, plural } from "../../../page/shared/dom.js";
import * as form from "../../../page/shared/form.js";
import { info } from "../../../page/shared/info.js";
import { latest, statusLine } from "../../../page/shared/status.js";
import { undoable, undoKeys } from "../../../page/shared/undo.js";
import { lookingAhead } from "./ahead.js";
import { gamePanel } from "./game.js";
import { openingPanel } from "./opening.js";
import { playList } from "./plays.js";
import { boardOf, boardSquares } from "./squares.js";

const PAGE = 20;
const LONGEST_ADDRESS = 6_000; // characters. A longer game is kept by the tab, as the service would refuse to reload it
const RULES = { "": "Scrabble", super: "Super Scrabble", friends: "Words With Friends", wordfeud: "Wordfeud" };
const NO_RACK = "The record has no rack for this turn. Type the tiles to see the plays.";

const rackText = (faces) => faces.join(faces.some((each) => each.length > 1) ? " " : "");
const rackInCgp = (faces) => faces.map((each) => (each.length > 1 ? `[${each}]` : each)).join("");

export function board() {
  const [status, opening] = [statusLine(), inAddress()];
  const [holder, shown, chosenLine, unseen] = [h("div"), h("div.results"), h("div.row.chosen"), h("p.unseen")];
  let table = { squares: "", other: "", rest: "" }; // the board, the other rack, and what follows the scores, as in CGP
  let game = {
    text: opening.get("game") ?? (opening.has("turn") && thisTab.get("board game")),
    turn: opening.get("turn"),
  };
  const values = () => form.valuesOf(panel);
  const hasScores = () => values().mine || values().theirs;
  const scores = () => (hasScores() ? `${Number(values().mine) | 0}/${Number(values().theirs) | 0}` : "0/0");
  const position = () =>
    hasScores() || table.other || table.rest
      ? `${table.squares} /${table.other} ${scores()} ${table.rest || 0}`
      : table.squares;
  const query = () => ({ position: position(), rack: values().rack.trim(), rules: values().rules });

  function save() {
    const { mine: _, theirs: __, ...chosen } = form.shareable(panel);
    const own = { position: position(), ...chosen, turn: game.text && (game.turn || 0) };
    if (game.text) thisTab.set("board game", game.text);
    const fits = queryString({ ...own, game: game.text }).toString().length <= LONGEST_ADDRESS;
    remember({ ...own, game: fits && game.text });
  }

  const search = latest(
    status,
    async (signal, limit = PAGE) => {
      fill(chosenLine);
      holder.firstChild?.preview();
      const tiles = await ask("../page/position", query(), signal);
      const where = tiles.in_bag > 0 ? `${tiles.in_bag} in the bag` : "the bag is empty";
      fill(unseen, query().rack && tiles.unseen && `Unseen (${where}): ${tiles.unseen}`);
      ahead.offer(query().rack, tiles.is_endgame);
      if (!query().rack) {
        fill(shown);
        showWhatWasPlayed();
        return status.say(game.text ? NO_RACK : "Type your tiles to see the plays.");
      }
      await list(signal, limit);
    },
    shown,
  );
  const searchSoon = form.debounced(search);

  async function list(signal, limit) {
    const { sort } = values();
    const [{ results, complete, notes }, { count }] = await Promise.all([
      ask("board", { ...query(), sort, limit }, signal),
      ask("board", { ...query(), count: true }, signal),
    ]);
    const plays = playList(
      results,
      (play) => sort && play.equity.toFixed(1),
      (play) => choose(play),
    );
    fill(shown, plays, !complete && button("Show more", () => search(limit + PAGE)));
    status.say(count > 0 ? `${plural(count, "play")}.` : "These tiles have no play.", notes);
    if (limit > PAGE) plays.querySelectorAll("button")[limit - PAGE]?.focus();
    showWhatWasPlayed();
  }

  /** On a game's turn, the board has the play that was made, until another is chosen. */
  function showWhatWasPlayed() {
    const turn = record.turn();
    if (!turn) return;
    const [square, word = ""] = turn.played.split(" ");
    for (const each of shown.querySelectorAll(".plays button")) each.ariaPressed = "false";
    holder.firstChild?.preview({ square, word });
    fill(chosenLine, h("span", {}, `${turn.player} played ${turn.played}`));
  }

  /** A play that comes after others, in an endgame's line, is shown with them but cannot be made. */
  function choose(play, before = []) {
    holder.firstChild.preview(play, before);
    const others = { exchange: `Exchange ${play.word}`, pass: "Pass" };
    const about = others[play.square] ?? [`${play.square} `, wordLink(play.word), `for ${play.score}`];
    // The second click of a double click would land on the next position's button.
    const make = (event) => event.detail <= 1 && playIt(play, play.square in others);
    fill(chosenLine, h("span", {}, about), before.length === 0 && button("Play it", make, ".primary"));
  }

  const playIt = latest(status, async (signal, play, placesNothing) => {
    fill(chosenLine);
    const check = `${play.square} ${play.word}`;
    const after = placesNothing ? position() : (await ask("board", { ...query(), check }, signal)).position;
    await go(signal, { text: after, rack: play.leave, keepsScores: hasScores() });
  });

  /** Show another position, from which Back and Undo return. */
  async function go(signal, { text, rack, turn, keepsScores = true }) {
    const found = await ask("../page/position", { position: text, turn, rules: values().rules }, signal);
    if (!(found.is_record && text === game.text)) takeStep();
    steps.mark();
    if (found.is_record && !game.text) panel.elements.sort.value = "equity";
    game = { text: found.is_record && text, turn };
    const own = rackText(found.rack) || (found.is_record ? "" : values().rack);
    show(keepsScores ? found : { ...found, scores: null }, rack ?? own);
  }

  function show(found, rack) {
    restoring = null;
    const rest = `${found.scoreless} ${found.operations}`.trim();
    table = {
      squares: boardOf(found.layout, found.faces),
      other: rackInCgp(found.other_rack),
      rest: rest === "0" ? "" : rest,
      rules: values().rules,
    };
    const [mine, theirs] = found.scores?.some(Boolean) ? found.scores : ["", ""];
    for (const [name, value] of Object.entries({ rack, mine, theirs })) panel.elements[name].value = value;
    const focused = holder.firstChild?.focused();
    fill(holder, boardSquares(found.layout, found.faces, edited));
    holder.firstChild.focusOn(focused);
    record.show(game.text || "", Number(game.turn));
    changed();
  }

  const load = latest(status, go);
  const restore = latest(status, async (signal, state) => {
    if (panel.elements.rules) panel.elements.rules.value = state.rules ?? "";
    const found = await ask("../page/position", { position: state.position, rules: state.rules }, signal);
    game = state.game;
    show(found, state.rack ?? rackText(found.rack));
  });
  const snapshot = () => JSON.stringify({ ...query(), rules: table.rules, game });
  let restoring = null; // the state that is on its way, which a quick second Undo must not lose
  const steps = undoable(
    () => restoring ?? snapshot(),
    (text) => {
      restoring = text;
      restore(JSON.parse(text));
    },
  );
  const undo = button("Undo", steps.undo);
  undoKeys(holder, steps);

  function edited(squares) {
    steps.mark();
    table = { ...table, squares, other: "" };
    changed();
  }

  function changed() {
    search.cancel();
    ahead.cancel();
    fill(chosenLine);
    save();
    undo.disabled = !steps.canUndo();
    if (holder.firstChild) searchSoon();
  }

  /** Other rules keep the tiles, unless their board is of another size. */
  const changeRules = latest(status, async (signal) => {
    const { layout } = await ask("../page/position", { rules: values().rules }, signal);
    const fits = layout.length === table.squares.split("/").length;
    if (fits && game.text) return go(signal, game);
    await go(signal, { text: fits ? `${table.squares} / ${scores()} 0` : "" });
  });

  const score = (label, name) => form.field(label, h("input.score", { name, type: "number", step: 1 }));
  const panel = form.restore(
    h(
      "form.row",
      {
        oninput: (event) => (event.target.name === "rules" ? changeRules() : changed()),
        onsubmit: (event) => event.preventDefault(),
      },
      form.letters("Rack", "rack", "retain?"),
      form.choice("Best by", "sort", { "": "Score", equity: "Score + leave" }),
      form.more(
        score("Your score", "mine"),
        score("Theirs", "theirs"),
        info.alphabet === "en" && form.choice("Game", "rules", RULES),
      ),
    ),
  );
  const ahead = lookingAhead({ status, shown, query, choose, begin: () => [searchSoon.cancel(), search.cancel()] });
  ahead.prepend(undo);
  const record = gamePanel({
    visit: (turn) => load({ text: game.text, turn }),
    close: () => load({ text: position(), rack: values().rack }),
    rules: () => values().rules,
    reviewed: showWhatWasPlayed,
  });
  const opener = openingPanel(async (signal, what) => {
    await go(signal, what);
    panel.scrollIntoView({ block: "nearest" });
  });
  restore({ position: opening.get("position"), rack: opening.get("rack"), rules: values().rules, game });
  return [
    heading(
      "Board",
      "Click a square and type; click it again to turn between across and down. Type ? after a letter that is a blank.",
    ),
    h(
      "div.split.board",
      {},
      h("section.panel.rack", {}, panel),
      h("section.panel.squares", {}, record.stepper, holder, chosenLine),
      h("div.found", {}, h("section.panel", {}, record.said, ahead, status, shown, unseen), record.table, opener),
    ),
  ];
}

export const ABOUT = {
  board: { purpose: "play", title: "Board", does: "The best play on a board of tiles, or a game reviewed" },
};
