// The ways to each view, by what people came to do: the header's menu, and the front page.

import { lastAddress } from "./shared/address.js";
import { fill, h, heading } from "./shared/dom.js";

const PURPOSES = { solve: "Solve", play: "Play", make: "Make" };

/** `about` has each view's `purpose`, its `title` and what it `does`. `follow` is given a link's click and view. */
export function navigation(about, follow) {
  const viewsFor = (purpose) => Object.keys(about).filter((name) => about[name].purpose === purpose);
  const link = (name, current) =>
    h(
      "a",
      { href: lastAddress(name), "aria-current": name === current && "page", onclick: (event) => follow(event, name) },
      about[name].title,
    );

  /** A narrow screen shows only the purposes, and opens one at a time. */
  function menu(nav, current) {
    function toggle({ currentTarget }) {
      for (const each of nav.querySelectorAll("button"))
        each.setAttribute("aria-expanded", String(each === currentTarget && each.ariaExpanded !== "true"));
    }
    const group = ([purpose, name]) => [
      h(
        about[current].purpose === purpose ? "button.current" : "button",
        { type: "button", "aria-expanded": "false", onclick: toggle },
        name,
      ),
      h(
        "div",
        { role: "group", "aria-label": name },
        h("span", { "aria-hidden": "true" }, name),
        viewsFor(purpose).map((view) => link(view, current)),
      ),
    ];
    fill(nav, Object.entries(PURPOSES).map(group));
  }

  const frontPage = () => [
    heading("What have you come to do?", "Solve a word puzzle, play a word game, or make a puzzle of your own."),
    Object.entries(PURPOSES).map(([purpose, name]) => [
      h("h2", {}, name),
      h(
        "ul.doors",
        {},
        viewsFor(purpose).map((view) => h("li", {}, link(view), h("span", {}, about[view].does))),
      ),
    ]),
  ];

  return { menu, frontPage };
}
