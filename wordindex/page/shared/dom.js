// Building elements. Text only ever goes in as text.

export function h(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = ["svg", "polyline", "circle"].includes(name)
    ? document.createElementNS("http://www.w3.org/2000/svg", name)
    : document.createElement(name);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (value !== false && value !== null && value !== undefined)
      element.setAttribute(key, value === true ? "" : value);
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const heading = (title, lead) => [h("h1", {}, title), h("p.lead", {}, lead)];

export const button = (label, onclick, style = "") => h(`button${style}`, { type: "button", onclick }, label);

/** One whose face does not say enough by itself. */
export const smallButton = (face, label, onclick, disabled = false) =>
  h("button.small", { type: "button", "aria-label": label, title: label, onclick, disabled }, face);
