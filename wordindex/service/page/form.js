// Forms whose values live in the page's address, so that a query can be shared.

import { info, queryString } from "./api.js";
import { h } from "./dom.js";

export const inAddress = () => new URLSearchParams(location.search);

export function remember(values) {
  const view = inAddress().get("view") ?? "ladder";
  history.replaceState(null, "", `?${queryString({ view, ...values })}`);
  sessionStorage.setItem(view, location.search);
  document.querySelector("nav [aria-current]").href = location.search;
}

/** A view as it was left. */
export const lastAddress = (view) => sessionStorage.getItem(view) ?? `?view=${view}`;

export const TYPED = { autocomplete: "off", autocapitalize: "none", spellcheck: "false" };

export const letters = (label, name, placeholder) =>
  h("label.wide", {}, label, h("input.letters", { name, placeholder, ...TYPED }));
export const text = (label, name, placeholder) => h("label", {}, label, h("input", { name, placeholder, ...TYPED }));
export const number = (label, name, min = 1) => h("label", {}, label, h("input", { name, type: "number", min }));
export const tick = (label, name) => h("label.tick", {}, h("input", { name, type: "checkbox", value: "true" }), label);

/** `choices` maps values to their labels; `usual` is the one chosen at first. */
export function choice(label, name, choices, usual = "") {
  const options = Object.entries(choices).map(([value, shown]) => h("option", { value, selected: value === usual }, shown));
  return h("label", {}, label, h("select", { name }, options));
}

export const ranked = info.ranked;

export const vocab = (usual) =>
  ranked && choice("Vocab", "vocab", { "": "Full", common: "Common", basic: "Basic" }, usual);

export const dictionary = () =>
  info.dictionaries.length > 1 &&
  choice("Dictionary", "dictionary", { "": "Any", ...Object.fromEntries(info.dictionaries.map((d) => [d.name, d.name])) });

export const more = (...fields) => h("details", {}, h("summary", {}, "Options"), h("div.row", {}, fields));

export const valuesOf = (form) => Object.fromEntries(new FormData(form));

/** The values that differ from a form's defaults. An emptied choice is "-", so that it survives in an address. */
export function shareable(form) {
  const emptied = [...form.querySelectorAll("select")].filter((s) => !s.value && !s.selectedOptions[0].defaultSelected);
  return { ...valuesOf(form), ...Object.fromEntries(emptied.map((select) => [select.name, "-"])) };
}

export function restore(form) {
  for (const [name, value] of inAddress()) {
    const field = form.elements.namedItem(name);
    if (!field) continue;
    if (field.type === "checkbox") field.checked = true;
    else if (field.type !== "select-one") field.value = value;
    else field.selectedIndex = Math.max([...field.options].findIndex((option) => (option.value || "-") === value), 0);
    field.closest("details")?.setAttribute("open", "");
  }
  return form;
}

export function debounced(action, wait = 140) {
  let timer;
  const cancel = () => clearTimeout(timer);
  const soon = () => {
    cancel();
    timer = setTimeout(action, wait);
  };
  return Object.assign(soon, { cancel });
}

/** A form that calls `search` with its values at once and as they are typed. */
export function liveForm(search, ...content) {
  const form = restore(h("form.panel", {}, content));
  const run = () => {
    if (!form.isConnected) return;
    remember(shareable(form));
    search(valuesOf(form));
  };
  form.addEventListener("input", debounced(run));
  form.addEventListener("submit", (event) => (event.preventDefault(), run()));
  queueMicrotask(run);
  return form;
}
