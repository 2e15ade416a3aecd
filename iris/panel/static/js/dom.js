// Elements are built from nodes, never from markup, so a mission's text stays text.

export const byId = (id) => document.getElementById(id);

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "click") element.addEventListener(name, value);
    else if (name === "vars") for (const pair of Object.entries(value)) element.style.setProperty(...pair);
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat().filter((child) => child || child === 0);

export const html = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const icon = (name, kind = "") =>
  svg("svg", { class: `icon ${kind}`, "aria-hidden": "true" }, svg("use", { href: `#i-${name}` }));

export const unseen = (text) => html("span", { class: "unseen" }, text);

/** Replaces the children only if they differ, and keeps the keyboard's place among them. */
export function fill(parent, ...children) {
  const fresh = present(children);
  const old = [...parent.childNodes];
  if (fresh.length === old.length && fresh.every((node, n) => node.isEqualNode(old[n]))) return;
  const controls = () => [...parent.querySelectorAll("button, select")];
  const place = controls().indexOf(document.activeElement);
  parent.replaceChildren(...fresh);
  if (place >= 0) (controls()[place] ?? controls()[0])?.focus({ preventScroll: true });
}
