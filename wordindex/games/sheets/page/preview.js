// The sheet as it will print. The service lays it out; the title, clues and shown letters are put in here as they change.

import { h } from "../../../page/shared/dom.js";

/** `toggle` takes a rung, the number of one of its boxes, and whether its letter is to show. */
export function sheetPreview(toggle) {
  const host = h("div.preview", { role: "region", "aria-label": "Worksheet preview" });
  const paper = host.attachShadow({ mode: "open" });
  let ladders = [];
  let usualTitle = "";
  let source = null;

  function rungAt(name) {
    const [ladder, rung] = name.split(".");
    return ladders[ladder - 1].rungs[rung - 1];
  }

  function makeSwitch(box) {
    const [ladder, rung, letter] = box.dataset.box.split(".");
    const flip = () => toggle(rungAt(box.dataset.box), letter, !box.textContent);
    Object.assign(box, {
      tabIndex: 0,
      role: "switch",
      ariaLabel: `Show puzzle ${ladder}, rung ${rung}, letter ${letter}`,
    });
    box.style.cursor = "pointer";
    box.addEventListener("click", flip);
    box.addEventListener("keydown", (event) => {
      if (![" ", "Enter"].includes(event.key)) return;
      event.preventDefault();
      flip();
    });
  }

  /** `html` is the service's page for some ladders, or nothing. */
  host.lay = (html, laid) => {
    ladders = laid.map((ladder) => ({ rungs: [...ladder.rungs] }));
    if (html === source) return;
    source = html;
    const page = new DOMParser().parseFromString(html, "text/html");
    usualTitle = page.title;
    paper.replaceChildren(...page.querySelectorAll("style, .paper"));
    for (const box of paper.querySelectorAll("[data-box]")) makeSwitch(box);
    for (const each of paper.querySelectorAll("[data-box], [data-clue]")) each.dataset.supplied = each.textContent;
    host.hidden = !html;
  };

  host.amend = (title) => {
    for (const each of paper.querySelectorAll("[data-title]")) each.textContent = title.trim() || usualTitle;
    for (const clue of paper.querySelectorAll("[data-clue]")) {
      clue.textContent = rungAt(clue.dataset.clue).clue ?? clue.dataset.supplied;
      clue.classList.toggle("gap-first", clue.textContent.startsWith("_"));
    }
    for (const box of paper.querySelectorAll("[data-box]")) {
      const name = box.dataset.box;
      const isShown = rungAt(name).shown[name.split(".")[2]] ?? box.dataset.supplied !== "";
      box.textContent = isShown ? paper.querySelector(`[data-answer="${name}"]`).textContent : "";
      box.ariaChecked = String(isShown);
    }
  };

  host.lay("", []);
  return host;
}
