// One walk over the rendered document, reporting the facts of every element and piece of text.
import { observe } from "./changes";
import { canvas, cutsAll, inside, nowhere, shows, plain, viewport, type Box, type Clip } from "./clip";
import { focusedElement, forgetHandles, frameIds, handleOf, roots } from "./dom";
import { addFacts, controlOf, labelText, makeEditor, newFact, type Fact } from "./facts";
import { Flag } from "./flags";
import { hueOf } from "./hues";
import { isLongList, mentioning } from "./long-lists";
import { addVerbatim } from "./verbatim";

/** The same as browser.Focus in Go. */
export interface Focus {
  selectors?: Selector[];
  mentioning?: string[][];
  reach?: number;
  tallies?: boolean;
  verbatim?: boolean;
}

interface Selector {
  kind: "css" | "xpath" | "test id";
  text: string;
}

/** What an element hands down to its children. */
interface Context {
  depth: number;
  flags: number;
  clip: Clip;
  hand: boolean;
  style?: CSSStyleDeclaration;
  outer?: Context;
}

const { ELEMENT_NODE, TEXT_NODE } = Node;
const inherited = Flag.Transparent | Flag.Inert | Flag.AriaHidden | Flag.Struck | Flag.Disabled;
const childless = new Set(["textarea", "iframe", "frame", "video", "audio", "canvas", "object"]);
const unseenControl = "select,input:is([type=file],[type=checkbox],[type=radio])";

export function look(focus: Focus): { nodes: Fact[]; thinned: boolean } {
  forgetHandles();
  const { facts, thinned } = new Walk(focus);
  return { nodes: facts, thinned };
}

class Walk {
  readonly facts: Fact[] = [];
  thinned = false;
  private readonly focused = focusedElement();
  private readonly modal = [...document.querySelectorAll("dialog:modal")].pop();
  private readonly labels = new Map<Element, string>();
  private readonly byXPath = new Map<string, Set<Node>>();
  private readonly range = document.createRange();
  private editorInput = -1; // the place among the facts of the last textarea that a code editor may have tucked away

  constructor(private readonly focus: Focus) {
    for (const { kind, text } of focus.selectors ?? []) if (kind === "xpath") this.byXPath.set(text, evaluate(text));
    this.enter(document);
    const root = document.body ?? document.documentElement;
    if (!root) return;
    this.element(root, { depth: 0, flags: this.modal ? Flag.Inert : 0, clip: canvas(), hand: false });
  }

  private enter(root: Document | ShadowRoot): void {
    observe(root);
    roots.add(root);
    for (const label of root.querySelectorAll("label")) {
      const control = controlOf(label);
      if (control && !this.labels.has(control)) this.labels.set(control, labelText(label));
    }
  }

  private element(element: Element, outer: Context): void {
    const rendered = element.checkVisibility();
    if (!rendered && element.localName !== "slot" && !this.wrapsContent(element)) return this.unrendered(element, outer);
    const style = getComputedStyle(element);
    const box = plain(rendered ? element.getBoundingClientRect() : this.contentBox(element));
    const fact = this.add(element, outer);
    fact.b = rounded(box);
    const inner = lay(element, style, box, fact, outer);
    if (fact.t === "textarea" && isTuckedAway(fact, box)) this.editorInput = this.facts.length - 1;
    if (fact.t === "svg") fact.title ??= element.querySelector("title")?.textContent ?? undefined;
    if (fact.t === "use") fact.href ??= element.getAttribute("xlink:href") ?? undefined;
    if (fact.f & Flag.Editable || childless.has(fact.t!) || (fact.t === "select" && fact.role === "combobox")) return;
    if (fact.t === "svg" && !element.querySelector("text,use,foreignObject,a,[role]")) return;
    const start = this.facts.length;
    this.children(element, style, fact, inner);
    if (this.facts.length === start && fact.t !== "br" && fact.t !== "svg" && (inner.hand || fact.role === "button" || fact.t === "i")) addGlyph(element, fact);
    if (this.editorInput >= start) this.asCodeEditor(element as HTMLElement, fact, start);
  }

  private add(element: Element, outer: Context): Fact {
    const fact = newFact(outer.depth, outer.flags);
    fact.t = element.localName;
    fact.n = handleOf(element);
    if (element === this.modal) fact.f &= ~Flag.Inert;
    if (element === this.focused) fact.f |= Flag.Focused;
    addFacts(element, fact);
    if (this.focus.verbatim) addVerbatim(element, fact);
    const label = this.labels.get(element);
    if (label) fact.label = label;
    const labelled = fact.t === "label" && controlOf(element as HTMLLabelElement);
    if (labelled) fact.for = handleOf(labelled);
    if (fact.t === "iframe" || fact.t === "frame") fact.frame = frameIds.get(element);
    const matches = this.focus.selectors?.filter((selector) => this.matches(element, fact, selector));
    if (matches?.length) fact.matches = matches.map(({ text }) => text);
    this.facts.push(fact);
    return fact;
  }

  private matches(element: Element, fact: Fact, { kind, text }: Selector): boolean {
    return kind === "css" ? element.matches(text) : kind === "xpath" ? this.byXPath.get(text)!.has(element) : fact.testId === text;
  }

  private wrapsContent(element: Element): boolean {
    return (element.hasChildNodes() || element.shadowRoot !== null) && getComputedStyle(element).display === "contents";
  }

  private contentBox(element: Element): DOMRect {
    this.range.selectNodeContents(element);
    return this.range.getBoundingClientRect();
  }

  /** Native controls are often hidden behind a styled label or widget, and still hold the state, unless the widget says it. */
  private unrendered(element: Element, outer: Context): void {
    const control = element.matches(unseenControl) ? element : element.firstElementChild && element.querySelector("input[type=file]");
    if (control && !control.parentElement?.closest("[aria-checked]")) this.add(control, outer).f |= Flag.Hidden;
  }

  private children(element: Element, style: CSSStyleDeclaration, parent: Fact, inner: Context): void {
    let textFlags: number | undefined;
    const visit = (node: Node) => {
      const type = node.nodeType;
      if (type === ELEMENT_NODE) {
        this.element(node as Element, inner);
      } else if (type === TEXT_NODE) {
        const text = (node as Text).data.replace(/\s+/g, " ");
        if (text === " ") this.space(parent, inner);
        else if (text) this.text(node, text, (textFlags ??= flagsOfText(style, parent, inner)), inner);
      }
    };
    const { shadowRoot } = element;
    const assigned = parent.t === "slot" ? (element as HTMLSlotElement).assignedNodes() : [];
    if (shadowRoot) this.enter(shadowRoot);
    if (assigned.length) assigned.forEach(visit);
    else if (parent.t === "details" && !(element as HTMLDetailsElement).open) element.querySelectorAll(":scope > summary").forEach(visit);
    else if ((this.focus.mentioning || this.focus.reach) && !shadowRoot && isLongList(element)) this.thin(element).forEach(visit);
    else for (let node = (shadowRoot ?? element).firstChild; node; node = node.nextSibling) visit(node);
  }

  private thin(list: Element): Element[] {
    this.thinned = true;
    return mentioning(list, this.focus);
  }

  /** White space matters only after something that lies in a line. */
  private space(parent: Fact, inner: Context): void {
    const last = this.facts[this.facts.length - 1];
    if (last === parent ? parent.f & Flag.Block : last.f & (Flag.Block | Flag.Spaced)) return;
    this.facts.push(newFact(inner.depth, 0, " "));
  }

  private text(node: Node, text: string, flags: number, inner: Context): void {
    const fact = newFact(inner.depth, flags, text);
    if (node.previousSibling || node.nextSibling) { // an only child shares its parent's box
      this.range.selectNode(node);
      const box = plain(this.range.getBoundingClientRect());
      fact.b = rounded(box);
      if (!shows(box, inner.clip)) fact.f |= Flag.Clipped;
    }
    this.facts.push(fact);
  }

  /** Code editors draw their text themselves, and take keys through a textarea that is out of sight. */
  private asCodeEditor(element: HTMLElement, fact: Fact, start: number): void {
    if (fact.b![2] < 100 || fact.b![3] < 16) return;
    const near = this.facts[this.editorInput].d - fact.d <= 3;
    this.editorInput = -1;
    if (!near || fact.d === 0 || element.querySelector("input,button,select")) return;
    if (![element, ...element.querySelectorAll("div")].slice(0, 30).some((part) => getComputedStyle(part).cursor === "text")) return;
    makeEditor(element, fact);
    if (element.contains(this.focused)) fact.f |= Flag.Focused;
    this.facts.length = start;
  }
}

/** A copy by which a growing text area measures itself is out of sight too, but takes no keys. */
function isTuckedAway(textarea: Fact, box: Box): boolean {
  const onlyMeasures = textarea.f & Flag.ReadOnly && textarea.f & Flag.AriaHidden;
  return !textarea.name && !onlyMeasures && (!!(textarea.f & Flag.Clipped) || box.width < 8 || box.height < 4);
}

/** Sets the flags that follow from layout, and returns the context of the element's children. */
function lay(element: Element, style: CSSStyleDeclaration, box: Box, fact: Fact, outer: Context): Context {
  const { display, position, overflow } = style;
  let clip = position === "fixed" ? viewport() : position === "absolute" ? positionedClip(outer) : outer.clip;
  if (position === "absolute" || position === "fixed") {
    fact.f |= position === "fixed" ? Flag.Floating | Flag.Fixed : Flag.Floating;
    if (cutsAll(style)) clip = nowhere;
    else if (element.matches(":popover-open,:modal")) clip = viewport();
  }
  if (fact.t === "br" || !(display.startsWith("inline") || display === "contents")) fact.f |= Flag.Block;
  else if (display === "inline" ? partsWords(element, style, box) : display !== "contents") fact.f |= Flag.Spaced;
  if (style.visibility !== "visible" || box.width === 0 || box.height === 0) fact.f |= Flag.Hidden;
  if (Number(style.opacity) < 0.05) fact.f |= Flag.Transparent;
  // A see-through select that takes no clicks only keeps the value of a scripted widget.
  if (fact.t === "select" && fact.f & Flag.Transparent && style.pointerEvents === "none") fact.f |= Flag.Clipped;
  if (display !== "contents" && !shows(box, clip)) fact.f |= Flag.Clipped;
  const hand = style.cursor === "pointer";
  if (hand && !outer.hand) fact.f |= Flag.Pointer;
  if (overflow !== "visible" && fact.d > 0 && display !== "inline" && display !== "contents") {
    clip = inside(element, box, clip, overflow);
    if (clip === nowhere && !(fact.f & Flag.Hidden)) fact.f |= Flag.Clipped;
    if (/auto|scroll/.test(overflow) && overflows(element)) fact.f |= Flag.Scrolls;
  }
  return { depth: outer.depth + 1, flags: fact.f & inherited, clip, hand, style, outer };
}

function overflows(element: Element): boolean {
  return element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;
}

/** An absolute element escapes the clips of the ancestors that are neither positioned nor transformed. */
function positionedClip({ clip, style, outer }: Context): Clip {
  return !style || style.position !== "static" || style.transform !== "none" ? clip : positionedClip(outer!);
}

/** An inline element parts words by its margins, or by being empty and yet wide, as a separator that CSS draws is. */
function partsWords(element: Element, style: CSSStyleDeclaration, box: Box): boolean {
  return style.marginInline !== "0px" || style.paddingInline !== "0px" || (!element.firstChild && box.width > 1);
}

function flagsOfText(style: CSSStyleDeclaration, parent: Fact, inner: Context): number {
  const fontSize = parseFloat(style.fontSize);
  if (Number(style.fontWeight) >= 600) parent.f |= Flag.Bold;
  if (fontSize >= 18) parent.f |= Flag.Large;
  if (style.textDecorationLine.includes("line-through")) {
    parent.f |= Flag.Struck;
    inner.flags |= Flag.Struck;
  }
  const { color } = style;
  let flags = inner.flags | (parent.f & Flag.Bold) | hueOf(color);
  if ((parent.f & Flag.Hidden && style.visibility !== "visible") || fontSize === 0) flags |= Flag.Hidden;
  if (parent.f & Flag.Clipped || inner.clip === nowhere || parseFloat(style.textIndent) < -500) flags |= Flag.Clipped;
  if (/^rgba\(.*, 0\)$/.test(color) && style.backgroundClip !== "text") flags |= Flag.Transparent;
  return flags;
}

function addGlyph(element: Element, fact: Fact): void {
  for (const side of ["::before", "::after"]) {
    const drawn = /^"(.+)"$/.exec(getComputedStyle(element, side).content);
    if (drawn) fact.glyph = (fact.glyph ?? "") + drawn[1];
  }
}

function rounded(box: Box): number[] {
  return [Math.round(box.left), Math.round(box.top), Math.round(box.width), Math.round(box.height)];
}

function evaluate(xpath: string): Set<Node> {
  const found = document.evaluate(xpath, document, null, XPathResult.UNORDERED_NODE_SNAPSHOT_TYPE);
  return new Set(Array.from({ length: found.snapshotLength }, (_, at) => found.snapshotItem(at)!));
}
