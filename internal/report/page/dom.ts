// Builds the page. Strings only ever become text nodes, so nothing from a test or an app is read as markup.

import type { Status } from "./data";

export type Child = Node | string | false | undefined | Child[];
type Attributes = Record<string, string | boolean | undefined>;

export function h<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, attributes: Attributes | string, ...children: Child[]) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(typeof attributes === "string" ? { class: attributes } : attributes)) {
    if (value) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, ...children);
}

export function fill<Parent extends Element>(parent: Parent, ...children: Child[]): Parent {
  parent.replaceChildren(...nodes(children));
  return parent;
}

function nodes(child: Child): (Node | string)[] {
  return Array.isArray(child) ? child.flatMap(nodes) : child ? [child] : [];
}

/** Sets styles through the object model, since the page's policy forbids style attributes. */
export function styled<Target extends HTMLElement>(element: Target, style: Record<string, string>): Target {
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, value);
  return element;
}

export function button(attributes: Attributes, act: () => void, ...children: Child[]) {
  const element = h("button", { type: "button", ...attributes }, children);
  element.addEventListener("click", act);
  return element;
}

/** A disclosure whose body is built when it is first opened. */
export function lazyDetails(attributes: Attributes, summary: Child, body: () => Child) {
  const details = h("details", attributes, h("summary", "", summary));
  const build = () => details.childElementCount === 1 && details.append(h("div", "body", body()));
  if (details.open) build();
  details.addEventListener("toggle", build);
  return details;
}

const strokes = {
  passed: "m7.5 12.3 3.1 3.1 5.9-6.3",
  failed: "m8.5 8.5 7 7m0-7-7 7",
  flaky: "M6.5 13c1.4-3.6 3.3-3.6 5.5-1s4.1 2.6 5.5-1",
  healed: "M12 7.5v9M7.5 12h9",
  skipped: "M8 12h8",
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4a8.5 8.5 0 1 0 10.5 10.5z",
  back: "m14.5 6-6 6 6 6",
};

export function icon(name: keyof typeof strokes) {
  const space = "http://www.w3.org/2000/svg";
  const picture = document.createElementNS(space, "svg");
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.setAttribute("aria-hidden", "true");
  picture.appendChild(document.createElementNS(space, "path")).setAttribute("d", strokes[name]);
  return picture;
}

/** A verdict as a shape as well as a colour. */
export function mark(status: Status) {
  return h("span", { class: `mark ${status}`, role: "img", "aria-label": status }, icon(status));
}

/** Pairs of a label and a value, without those that have no value. */
export function facts(...pairs: [string, Child][]) {
  const rows = pairs.filter(([, value]) => nodes(value).length > 0);
  return rows.length > 0 && h("dl", "facts", rows.map(([label, value]) => [h("dt", "", label), h("dd", "", value)]));
}

export function bullets(items: Child[] | undefined) {
  return !!items?.length && h("ul", "bullets", items.map((item) => h("li", "", item)));
}

/** Text shown as it is. It scrolls, so the keyboard must be able to reach it. */
export function verbatim(text: string | undefined) {
  return !!text && h("pre", { tabindex: "0" }, text);
}
