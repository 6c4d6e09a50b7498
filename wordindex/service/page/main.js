import { info, leaveView } from "./api.js";
import { fill, h } from "./dom.js";
import { inAddress, lastAddress } from "./form.js";
import { spiral, square } from "./grids.js";
import { ladder } from "./ladder.js";
import { play } from "./play.js";
import { anagram, pattern, rack } from "./words.js";
import { worksheet } from "./worksheet/view.js";

const VIEWS = { ladder, worksheet, play, rack, pattern, anagram, square, spiral };
const main = document.getElementById("view");
const titled = (name) => name[0].toUpperCase() + name.slice(1);

function show() {
  const asked = inAddress().get("view");
  const current = Object.hasOwn(VIEWS, asked) ? asked : "ladder";
  const link = (name) => h("a", { href: lastAddress(name), "aria-current": name === current && "page", onclick: follow }, titled(name));
  leaveView();
  document.title = `${titled(current)} · wordindex`;
  fill(document.querySelector("nav"), Object.keys(VIEWS).map(link));
  fill(main, VIEWS[current]());
}

function follow(event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState(null, "", event.currentTarget.href);
  show();
  (main.querySelector("input.letters") ?? main).focus({ preventScroll: true });
}

const credit = ({ name, credit, notice }) => h("details", {}, h("summary", {}, `${name}: ${credit}`), h("pre", {}, notice));

fill(document.querySelector("footer"), info.credits.map(credit));
addEventListener("popstate", show);
show();
