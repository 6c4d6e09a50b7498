import { enter, inAddress, isOnShow, lastAddress } from "./shared/address.js";
import { showCard } from "./shared/card.js";
import { cleanSwitch } from "./shared/clean.js";
import { fill, h } from "./shared/dom.js";
import { info } from "./shared/info.js";
import { leaveView } from "./shared/status.js";

// The service links each game's views into the page. The first of them all is the front page.
const games = await Promise.all([...document.querySelectorAll("script.views")].map(({ src }) => import(src)));
const VIEWS = Object.assign({}, ...games);
const main = document.querySelector("main");
const titled = (name) => name[0].toUpperCase() + name.slice(1);

function show() {
  const asked = inAddress().get("view");
  const current = Object.hasOwn(VIEWS, asked) ? asked : Object.keys(VIEWS)[0];
  const link = (name) =>
    h(
      "a",
      { href: lastAddress(name), "aria-current": name === current && "page", onclick: (event) => follow(event, name) },
      titled(name),
    );
  leaveView();
  enter(current);
  document.title = `${titled(current)} · wordindex`;
  fill(document.querySelector("nav"), Object.keys(VIEWS).map(link));
  fill(main, VIEWS[current]());
  showCard();
}

function follow(event, name) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (event.currentTarget.ariaCurrent !== "page") {
    history.pushState(null, "", lastAddress(name));
    show();
  }
  focusView();
}

const focusView = () => (main.querySelector("input.letters, .grid input") ?? main).focus({ preventScroll: true });

const credit = ({ name, credit, notice }) =>
  h("details", {}, h("summary", {}, `${name}: ${credit}`), h("pre", {}, notice));

document.querySelector(".brand").after(cleanSwitch(show));
fill(document.querySelector("footer"), info.credits.map(credit));
document.querySelector(".skip").addEventListener("click", (event) => {
  event.preventDefault();
  focusView();
});
addEventListener("popstate", () => (isOnShow() ? showCard() : show()));
show();
