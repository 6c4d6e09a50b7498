// Building elements. Text only ever goes in as text.

export function h(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = ["svg", "polyline", "circle"].includes(name)
    ? document.createElementNS("http://www.w3.org/2000/svg", name)
    : document.createElement(name);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(key, value === true ? "" : value);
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

/** A line that screen readers announce. `say` takes a message or an Error. */
export function statusLine() {
  const line = h("p.status", { role: "status" });
  line.say = (message) => {
    line.classList.toggle("bad", message instanceof Error);
    line.textContent = message?.message ?? message ?? "";
  };
  return line;
}
