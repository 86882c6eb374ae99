// What a locator goes by and a person does not: the accessible name to the letter, and text that is not rendered.
// Only looks that are taken for an export ask for it.

export interface Verbatim {
  spoken?: string;
  unseen?: string;
}

const longest = 300;
const namedByContent = /^(button|link|heading|tab|option|menuitem\w*|checkbox|radio|switch|treeitem|columnheader|rowheader|tooltip|(grid)?cell)$/;
const transparent = "ul,ol,li,table,tbody,tr,td,th,section,[role=none],[role=presentation]";
const wholeOfItsOwn = "nav,form,fieldset,dialog,article,aside,main,figure,[role]";

export function addVerbatim(element: Element, fact: Verbatim & { role?: string }): void {
  const isPlainCell = fact.role === "cell" && !element.ariaLabel; // there may be thousands, and their text finds them as well
  const spoken = fact.role && !isPlainCell && tidy(new Naming(element).name(namedByContent.test(fact.role)));
  const unseen = tidy([...element.children].filter(isUnrendered).map((child) => child.textContent).join(" "));
  if (spoken) fact.spoken = spoken;
  if (unseen) fact.unseen = unseen;
}

const tidy = (text: string) => text.replace(/[\u200b\u00ad]/g, "").replace(/\s+/g, " ").trim().slice(0, longest);

function isUnrendered(element: Element): boolean {
  return !element.matches("script,style,noscript") && !element.checkVisibility() && getComputedStyle(element).display !== "contents";
}

function isSilent(element: Element): boolean {
  return element.matches("script,style,noscript,[aria-hidden=true]") || isUnrendered(element) || getComputedStyle(element).visibility !== "visible";
}

/** The text that CSS draws on one side of an element, or the alternative that follows its slash. */
function drawn(element: Element, side: "::before" | "::after"): string {
  const { content, display } = getComputedStyle(element, side);
  const text = /(?:^|\/ )"((?:[^"\\]|\\.)*)"$/.exec(content)?.[1].replace(/\\(["\\])/g, "$1").replace(/\\a ?/g, " ");
  if (text === undefined || display === "none") return "";
  return display === "inline" ? text : ` ${text} `;
}

/** One computation of a name, in the order of the W3C's Accessible Name and Description Computation. */
class Naming {
  private readonly visited = new Set<Element>();
  private inHiddenLabel = false;

  constructor(private readonly target: Element) {}

  name(fromContent: boolean): string {
    const root = this.target.getRootNode() as Document;
    const ids = this.target.getAttribute("aria-labelledby")?.split(/\s+/) ?? [];
    return this.ofLabels(ids.flatMap((id) => root.getElementById(id) ?? [])) || this.of(this.target, fromContent);
  }

  private ofLabels(labels: Iterable<Element>): string {
    return [...labels].map((label) => {
      this.inHiddenLabel = isSilent(label);
      const text = this.of(label, true, true);
      this.inHiddenLabel = false;
      return text;
    }).join(" ").trim();
  }

  private of(element: Element, fromContent: boolean, inLabel = false): string {
    if (this.visited.has(element) || (element !== this.target && !this.inHiddenLabel && isSilent(element))) return "";
    this.visited.add(element);
    if (element !== this.target && element.matches("select,textarea,input:not([type=checkbox],[type=radio])")) {
      return element instanceof HTMLSelectElement ? (element.selectedOptions[0]?.label ?? "") : (element as HTMLInputElement).value;
    }
    const stated = element.getAttribute("aria-label")?.trim() || this.native(element);
    const content = stated || !fromContent ? "" : this.content(element, inLabel);
    return stated || (content.trim() ? content : (element.getAttribute("title") ?? content));
  }

  /** The name that HTML itself gives an element of this kind. */
  private native(element: Element): string {
    const field = element as HTMLInputElement;
    if (element.matches("input:is([type=button],[type=submit],[type=reset])")) {
      return field.value || (field.type === "button" ? "" : field.type[0].toUpperCase() + field.type.slice(1));
    }
    const mayHaveLabels = element === this.target && (element.id || element.closest("label")); // asking walks the whole document
    if (mayHaveLabels && field.labels?.length) return this.ofLabels(field.labels);
    if (element.matches("input,textarea")) return field.title || field.alt || field.placeholder;
    if (element.matches("svg")) return element.querySelector(":scope > title")?.textContent ?? "";
    if (element.matches("fieldset,table")) return this.ofLabels(element.querySelectorAll(":scope > :is(legend,caption):first-of-type"));
    return element.getAttribute(element.localName === "option" ? "label" : "alt") ?? "";
  }

  private content(element: Element, inLabel: boolean): string {
    const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
    let text = drawn(element, "::before");
    for (const child of assigned.length ? assigned : (element.shadowRoot ?? element).childNodes) {
      if (child instanceof Text) text += child.data;
      if (!(child instanceof Element)) continue;
      const role = child.getAttribute("role") ?? "";
      const lendsContent = inLabel || child.matches(transparent) || !child.matches(wholeOfItsOwn) || namedByContent.test(role);
      const part = this.of(child, lendsContent, inLabel);
      text += getComputedStyle(child).display === "inline" && child.localName !== "br" ? part : ` ${part} `;
    }
    return text + drawn(element, "::after");
  }
}
