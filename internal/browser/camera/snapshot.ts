// A document in the form that Playwright's trace viewer redraws: [tag, attributes, ...children], with state
// that markup does not hold in attributes of the viewer's own.
import { readContent, secretParts, type Root } from "./text";
import { holdsSecret, pattern, veilSheet } from "./veil";

type Attributes = Record<string, string>;
type Snap = string | [string, Attributes, ...Snap[]];

interface Options {
  target?: Element;
  mark: string;
  frameIdOf(frame: Element): string | undefined;
  secret: Map<Node, StaticRange[]>;
}

const dots = "••••";
// Tokens ride in scripts and meta elements, and none of these is drawn.
const leftOut = new Set(["script", "noscript", "meta", "template"]);
const tokenName = /token|csrf|xsrf|secret|nonce|passw|session|auth|api-?key/i;

export function snapshot(target: Element | undefined, mark: string, frameIdOf: Options["frameIdOf"]): string {
  const secret = new Map<Node, StaticRange[]>();
  for (const part of pattern ? secretParts(readContent(), pattern) : []) {
    secret.set(part.startContainer, [part, ...(secret.get(part.startContainer) ?? [])]);
  }
  const options = { target, mark, frameIdOf, secret };
  const root = document.documentElement ? snapElement(document.documentElement, options) : "";
  return JSON.stringify({ url: location.href, doctype: document.doctype?.name, width: innerWidth, height: innerHeight, root });
}

function snapChildren(parent: Node, options: Options): Snap[] {
  const children: Snap[] = [];
  for (let child = parent.firstChild; child; child = child.nextSibling) {
    if (child instanceof Text) children.push(masked(child, options));
    else if (child instanceof Element && !leftOut.has(child.localName)) children.push(snapElement(child, options));
  }
  return children;
}

function masked(node: Text, options: Options): string {
  const lastFirst = options.secret.get(node) ?? [];
  return lastFirst.reduce((text, part) => text.slice(0, part.startOffset) + dots + text.slice(part.endOffset), node.data);
}

function snapElement(element: Element, options: Options): Snap {
  const attributes = { ...attributesOf(element), ...stateOf(element, options) };
  if (element instanceof HTMLStyleElement) {
    // Rules that a script inserted are in the sheet but not in its text.
    return ["STYLE", attributes, element.textContent?.trim() || (element.sheet ? rulesOf(element.sheet) : "")];
  }
  const first: Snap[] = [];
  if (element === document.head) first.push(["BASE", { href: document.baseURI }], ...adoptedSheets(document));
  if (element.shadowRoot) {
    first.push(["template", { __playwright_shadow_root_: "open" }, ...adoptedSheets(element.shadowRoot), ...snapChildren(element.shadowRoot, options)]);
  }
  return [element.nodeName, attributes, ...first, ...snapChildren(element, options)];
}

function attributesOf(element: Element): Attributes {
  const attributes: Attributes = {};
  for (const { name, value } of element.attributes) {
    if (name !== "integrity" && name !== "srcdoc") attributes[name] = name.startsWith("data-") && tokenName.test(name) ? dots : value;
  }
  return attributes;
}

function stateOf(element: Element, options: Options): Attributes {
  const state: Attributes = {};
  if (element === options.target) state.__playwright_target__ = options.mark;
  if (element instanceof HTMLInputElement && (element.type === "password" || element.type === "hidden")) {
    state.value = element.value && dots;
  } else if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
    state.__playwright_value_ = holdsSecret(element.value) ? dots : element.value;
    if (element.hasAttribute("value")) state.value = state.__playwright_value_;
    if ("checked" in element) state.__playwright_checked_ = String(element.checked);
  } else if (element instanceof HTMLOptionElement) {
    state.__playwright_selected_ = String(element.selected);
  } else if (element instanceof HTMLImageElement) {
    state.__playwright_current_src__ = element.currentSrc;
  } else if (element instanceof HTMLDialogElement && element.matches(":modal")) {
    state.__playwright_dialog_open_ = "modal";
  } else if (element.localName === "iframe" || element.localName === "frame") {
    const frameId = options.frameIdOf(element);
    state.src = frameId ? `/snapshot/${frameId}` : "";
  }
  if (element.hasAttribute("popover") && element.matches(":popover-open")) state.__playwright_popover_open_ = "true";
  if (element.firstElementChild && element.scrollTop) state.__playwright_scroll_top_ = String(element.scrollTop);
  if (element.firstElementChild && element.scrollLeft) state.__playwright_scroll_left_ = String(element.scrollLeft);
  return state;
}

function adoptedSheets(root: Root): Snap[] {
  return root.adoptedStyleSheets.filter((sheet) => sheet !== veilSheet).map((sheet) => ["template", { __playwright_style_sheet_: rulesOf(sheet) }]);
}

function rulesOf(sheet: CSSStyleSheet): string {
  return Array.from(sheet.cssRules, (rule) => rule.cssText).join("\n");
}
