import { navigation } from "./navigation.js";
import { enter, inAddress, isOnShow, lastAddress } from "./shared/address.js";
import { showCard } from "./shared/card.js";
import { cleanSwitch } from "./shared/clean.js";
import { fill, h } from "./shared/dom.js";
import { info } from "./shared/info.js";
import { leaveView } from "./shared/status.js";

// The service links each game's views into the page.
const games = await Promise.all([...document.querySelectorAll("script.views")].map(({ src }) => import(src)));
const VIEWS = Object.assign({}, ...games);
const ABOUT = Object.assign({}, ...games.map((game) => game.ABOUT));
const [main, nav] = [document.querySelector("main"), document.querySelector("nav")];
const { menu, frontPage } = navigation(ABOUT, follow);

/** An address that has values, and names no view, is a ladder's. */
function viewAskedFor() {
  const address = inAddress();
  if (Object.hasOwn(ABOUT, address.get("view"))) return address.get("view");
  return address.size > 0 && !address.has("view") ? "ladder" : null;
}

function show() {
  const current = viewAskedFor();
  leaveView();
  enter(current);
  document.title = current ? `${ABOUT[current].title} · wordindex` : "wordindex";
  nav.hidden = !current;
  if (current) menu(nav, current);
  fill(main, current ? VIEWS[current]() : frontPage());
  showCard();
}

function follow(event, name) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (event.currentTarget.ariaCurrent !== "page") {
    history.pushState(null, "", lastAddress(name));
    show();
    scrollTo(0, 0);
  } else {
    menu(nav, name);
  }
  focusView();
}

const focusView = () => (main.querySelector(".letters, .grid input") ?? main).focus({ preventScroll: true });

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
