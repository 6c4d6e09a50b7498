// Forms whose values live in the page's address.

import { inAddress, isTrue, queryString, remember, takeStep } from "./address.js";
import { keepsClean } from "./clean.js";
import { button, h } from "./dom.js";
import { info } from "./info.js";

export const TYPED = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" };
const hasRoom = matchMedia("(min-width: 50rem)"); // for the options to open without hiding the answer
const EMPTIED = "-"; // a choice of nothing, where that is not the default

export const field = (label, control, style = "") => h(`label${style}`, {}, h("span", {}, label), control);
export const letters = (label, name, placeholder, style = ".wide") =>
  field(label, h("input.letters", { name, placeholder, ...TYPED }), style);
export const text = (label, name, placeholder, style) =>
  field(label, h("input", { name, placeholder, ...TYPED }), style);
export const number = (label, name, min = 1) => field(label, h("input", { name, type: "number", min }));
export const tick = (label, name) => field(label, h("input", { name, type: "checkbox", value: "true" }), ".tick");

/** `choices` maps values to their labels; `usual` is the one chosen at first. */
export function choice(label, name, choices, usual = Object.keys(choices)[0]) {
  const options = Object.entries(choices).map(([value, shown]) =>
    h("option", { value, selected: value === usual }, shown),
  );
  return field(label, h("select", { name }, options));
}

export const ranked = info.ranked;

export const vocab = (usual) =>
  ranked &&
  choice("Which words", "vocab", { full: "Any", familiar: "Familiar", common: "Well known", basic: "Simplest" }, usual);

/** In a list of the user's own, every word counts anyway. */
export const offensive = () =>
  !keepsClean() && info.dictionaries.some(({ name }) => name === "builtin") && tick("Offensive words", "offensive");

export const dictionary = () =>
  info.dictionaries.length > 1 &&
  choice("Dictionary", "dictionary", {
    "": "Any",
    ...Object.fromEntries(info.dictionaries.map((d) => [d.name, d.name])),
  });

export const more = (...fields) => h("details", {}, h("summary", {}, "Options"), h("div.row", {}, fields));

export const valuesOf = (form) => Object.fromEntries(new FormData(form));

/** The values that differ from a form's defaults. */
export function shareable(form) {
  const chosen = (select) => (select.selectedOptions[0].defaultSelected ? "" : select.value || EMPTIED);
  const choices = [...form.querySelectorAll("select[name]")].map((select) => [select.name, chosen(select)]);
  return { ...valuesOf(form), ...Object.fromEntries(choices) };
}

export function setValues(form, values) {
  for (const [name, value] of Object.entries(values)) {
    const control = form.elements.namedItem(name);
    if (!control) continue;
    if (control.type === "checkbox") control.checked = isTrue(value);
    else if (control.options)
      control.selectedIndex = Math.max(
        [...control.options].findIndex((each) => (each.value || EMPTIED) === value),
        0,
      );
    else control.value = value;
    if (hasRoom.matches && (control.type !== "checkbox" || control.checked))
      control.closest("details")?.setAttribute("open", "");
  }
  return form;
}

function countOptions(form) {
  const values = shareable(form);
  const set = [...form.querySelectorAll("details [name]")].filter((control) => values[control.name]).length;
  form.querySelector("summary")?.replaceChildren(set > 0 ? `Options (${set} set)` : "Options");
}

export const restore = (form) => setValues(form, Object.fromEntries(inAddress()));

export function debounced(action, wait = 140) {
  let timer;
  const cancel = () => clearTimeout(timer);
  const soon = () => {
    cancel();
    timer = setTimeout(action, wait);
  };
  return Object.assign(soon, { cancel });
}

/**
 * A form that calls `search` with its values, at once and as they are typed. `helps` says whether some values would
 * give an answer. The first search also gets the address that the view opened with, for its own part of the state.
 * Back returns to values that were opened or submitted, or that the view has called `settle` on.
 */
export function liveForm({ search, status, helps }, ...content) {
  const form = restore(h("form.panel", {}, content));
  const opening = inAddress();
  const asText = () => queryString(shareable(form)).toString();
  let [isTyping, last, isSettled] = [false, asText(), asText() !== ""];
  const searchSoon = debounced(() => search(valuesOf(form)));

  function changed(event) {
    const [isSubmitted, isNew] = [event.type === "submit", asText() !== last];
    if (isNew && (isSettled || isSubmitted)) takeStep();
    [isTyping, last, isSettled] = [event instanceof InputEvent, asText(), isSubmitted || (isSettled && !isNew)];
    countOptions(form);
    search.cancel();
    remember(shareable(form));
    searchSoon();
  }

  form.addEventListener("input", changed);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    changed(event);
  });
  form.settle = () => {
    isSettled = true;
  };
  form.change = (values) => setValues(form, values).requestSubmit();
  status.isTyping = () => isTyping;
  status.remedies = {
    form,
    apply: form.change,
    helps: (changes, signal) => helps({ ...valuesOf(form), ...changes }, signal),
  };
  queueMicrotask(() => {
    countOptions(form);
    remember(shareable(form));
    search(valuesOf(form), opening);
  });
  return form;
}

/** Buttons that each fill a live form in. `some` has the values for each, by its label. */
export function examples(form, some) {
  const buttons = Object.entries(some).map(([label, values]) => button(label, () => form.change(values), ".small"));
  return buttons.length > 0 && h("span.examples", {}, "Or try", buttons);
}
