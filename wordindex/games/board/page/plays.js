// A list of plays to choose from.

import { offensiveMark } from "../../../page/shared/clean.js";
import { button, h } from "../../../page/shared/dom.js";

export const named = ({ square, word }) => `${square} ${word}`.trim();

/** `figure` gives what follows a play's leave. `choose` hears of the play that is pressed, and at once of the first. */
export function playList(plays, figure, choose) {
  const press = (n) => {
    for (const [m, each] of buttons.entries()) each.ariaPressed = String(m === n);
    choose(plays[n], n);
  };
  const buttons = plays.map((play, n) => {
    const word = play.word.split(/(\p{Ll}+)/u).map((part, m) => (m % 2 ? h("i", {}, part) : part));
    const cells = [play.square, [word, offensiveMark(play)], play.score, play.leave && `keeps ${play.leave}`];
    return button(
      [...cells, figure(play, n)].map((text) => [h("span", {}, text), " "]),
      () => press(n),
    );
  });
  if (plays.length > 0) press(0);
  return h(
    "ol.plays",
    {},
    buttons.map((each) => h("li", {}, each)),
  );
}
