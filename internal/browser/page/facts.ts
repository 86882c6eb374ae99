// What one element says about itself: its role, names, value and state.
import { Flag } from "./flags";
import { omitted } from "./long-lists";

/** One node of a look. The short keys are those that every node has. */
export interface Fact {
  d: number; // depth
  f: number; // flags
  t?: string; // tag; a text node has none
  n?: number; // handle
  b?: number[]; // x, y, width, height
  v?: string; // value
  role?: string;
  id?: string;
  class?: string;
  name?: string;
  type?: string;
  href?: string;
  testId?: string;
  aria?: string;
  label?: string;
  placeholder?: string;
  title?: string;
  alt?: string;
  controls?: string;
  glyph?: string;
  choice?: string;
  error?: string;
  omits?: number;
  matches?: string[];
  for?: number;
  frame?: string;
  options?: { text: string; value: string; selected: boolean; disabled: boolean }[];
}

/** Facts that begin with the common keys share a shape, which the engine reads faster. */
export function newFact(d: number, f: number, v?: string): Fact {
  return { d, f, v, t: undefined, n: undefined, b: undefined, role: undefined, id: undefined, class: undefined, href: undefined };
}

const tagRoles: Record<string, string> = {
  button: "button", summary: "button", textarea: "textbox", option: "option", img: "img", dialog: "dialog",
  h1: "heading", h2: "heading", h3: "heading", h4: "heading", h5: "heading", h6: "heading",
  ul: "list", ol: "list", menu: "list", li: "listitem", article: "article", form: "form", fieldset: "group",
  table: "table", tr: "row", td: "cell", th: "columnheader", progress: "progressbar", output: "status",
  nav: "navigation", main: "main", aside: "complementary", section: "region", search: "search",
};

const inputRoles: Record<string, string> = {
  button: "button", submit: "button", reset: "button", image: "button", file: "button",
  checkbox: "checkbox", radio: "radio", range: "slider", number: "spinbutton", search: "searchbox",
};

type TextKey = "id" | "class" | "name" | "href" | "testId" | "placeholder" | "title" | "alt" | "controls";
const copied: Record<string, TextKey> = {
  id: "id", class: "class", name: "name", href: "href", src: "href", action: "href", formaction: "href", alt: "alt",
  "data-testid": "testId", "data-test-id": "testId", "data-test": "testId", "data-cy": "testId", "data-qa": "testId",
  placeholder: "placeholder", "aria-placeholder": "placeholder", "data-placeholder": "placeholder",
  title: "title", "data-title": "title", "data-original-title": "title", "data-bs-title": "title",
  "data-bs-original-title": "title", "data-tooltip": "title", "data-tooltip-content": "title", "data-tip": "title",
  "aria-controls": "controls", "aria-owns": "controls",
};

/** Attributes by which icon sets and component kits say what is drawn. They count as classes, after an "=" that keeps them out of selectors. */
const partNames = new Set(["data-icon", "data-lucide", "data-feather", "icon", "data-slot"]);

const ariaStates: Record<string, Flag> = {
  "aria-hidden": Flag.AriaHidden, "aria-disabled": Flag.Disabled, "aria-checked": Flag.Checked,
  "aria-pressed": Flag.Checked, "aria-selected": Flag.Selected, "aria-current": Flag.Selected,
  "aria-expanded": Flag.Expanded, "aria-readonly": Flag.ReadOnly, "aria-required": Flag.Required,
  "aria-invalid": Flag.Invalid, "aria-multiselectable": Flag.Multiple, "aria-haspopup": Flag.HasPopup,
};

export function addFacts(element: Element, fact: Fact): void {
  const role = tagRoles[fact.t!];
  if (role) fact.role = role;
  addControlFacts(element, fact);
  if (omitted.size && omitted.has(element)) {
    fact.omits = omitted.get(element);
    omitted.delete(element);
  }
  if (element.hasAttributes()) for (const name of element.getAttributeNames()) addAttribute(element, name, fact);
}

function addAttribute(element: Element, name: string, fact: Fact): void {
  const key = copied[name];
  if (key) {
    const value = element.getAttribute(name)!;
    if (key === "class") addClasses(fact, value, fact.class ?? "");
    else if (value) fact[key] = value.slice(0, 300);
    if (name === "href" && fact.t === "a") fact.role ??= "link";
  } else if (name.startsWith("aria-")) {
    addAria(element, name, element.getAttribute(name)!, fact);
  } else if (name === "role") {
    fact.role = element.getAttribute(name)!.trim().split(" ")[0] || fact.role;
  } else if (partNames.has(name)) {
    addClasses(fact, fact.class ?? "", `=${element.getAttribute(name)}`);
  } else if (name === "onclick") {
    fact.f |= Flag.Pointer;
  } else if (name === "disabled" && (fact.t === "a" || element.role)) {
    if (element.getAttribute(name) !== "false") fact.f |= Flag.Disabled;
  } else if ((name === "data-active" || name === "data-state") && (fact.t === "a" || fact.t === "button")) {
    if (["true", "active"].includes(element.getAttribute(name)!)) fact.f |= Flag.Selected;
  } else if (name === "inert") {
    fact.f |= Flag.Inert;
  } else if (name === "contenteditable" && (element as HTMLElement).isContentEditable) {
    makeEditor(element as HTMLElement, fact);
  }
}

/** A class with a condition, such as "aria-invalid:ring-red", says what the element might be and not what it is. */
function addClasses(fact: Fact, first: string, second: string): void {
  if (first.includes(":")) first = first.split(" ").filter((name) => !name.includes(":")).join(" ");
  if (first || second) fact.class = second ? `${first.slice(0, 250)} ${second.slice(0, 50)}`.trim() : first.slice(0, 300);
}

function addAria(element: Element, name: string, value: string, fact: Fact): void {
  if (value && value !== "false" && value !== "mixed") fact.f |= ariaStates[name] ?? 0;
  if (name === "aria-expanded" && value === "false") fact.f |= Flag.Collapsed;
  else if (name === "aria-autocomplete" && value !== "none" && fact.t === "input" && fact.role === "textbox") fact.role = "combobox";
  else if (name === "aria-label" && value.trim()) fact.aria ??= value;
  else if (name === "aria-labelledby") fact.aria = referencedText(element, value) || fact.aria;
  else if (name === "aria-errormessage" || name === "aria-describedby") fact.error = referencedText(element, value, true) || fact.error;
  else if (name === "aria-checked" && value === "mixed") fact.v = value;
  else if (name === "aria-valuenow") fact.v ??= isPercentage(element) ? `${value}%` : value;
}

function isPercentage(element: Element): boolean {
  return element.role === "progressbar" && (element.ariaValueMax ?? "100") === "100";
}

export function makeEditor(element: HTMLElement, fact: Fact): void {
  fact.f |= Flag.Editable;
  fact.role ??= "textbox";
  fact.v = element.innerText.trim();
}

function referencedText(element: Element, ids: string, shownOnly = false): string {
  const root = element.getRootNode() as Document;
  const parts = ids.split(/\s+/).map((id) => root.getElementById(id));
  return parts.map((part) => (part && (!shownOnly || part.checkVisibility()) ? part.ariaLabel || labelText(part) : "")).join(" ").trim().slice(0, 300);
}

/** What a label labels. Two forms may use one id, and the browser then gives both labels to the first field. */
export function controlOf(label: HTMLLabelElement): HTMLElement | null {
  const { control, htmlFor } = label;
  const form = htmlFor && control ? label.closest("form") : null;
  if (!form || form.contains(control)) return control;
  return form.querySelector<HTMLElement>(`#${CSS.escape(htmlFor)}`) ?? control;
}

/** The words of a label, without those of a control inside it. */
export function labelText(label: Element): string {
  let text = "";
  for (let child = label.firstChild; child; child = child.nextSibling) {
    if (child instanceof Text) text += child.data;
    else if (child instanceof HTMLSlotElement) text += child.assignedNodes({ flatten: true }).map((node) => node.textContent).join("");
    else if (child instanceof Element && !child.matches("select,textarea,script,style,[hidden]")) text += ` ${labelText(child)} `;
  }
  text = text.replace(/\s+/g, " ").trim();
  if (text.length <= 2 && !/[\p{L}\p{N}]/u.test(text) && label.localName === "label") text = label.getAttribute("title") ?? text; // a star or a swatch
  return text || (label.getAttribute("aria-label") ?? label.getAttribute("alt") ?? "");
}

function addControlFacts(element: Element, fact: Fact): void {
  switch (fact.t) {
    case "input":
      addInputFacts(element as HTMLInputElement, fact);
      return addFieldFacts(element as HTMLInputElement, fact);
    case "textarea":
      fact.f |= Flag.Editable;
      fact.v = (element as HTMLTextAreaElement).value;
      return addFieldFacts(element as HTMLTextAreaElement, fact);
    case "select":
      addSelectFacts(element as HTMLSelectElement, fact);
      return addFieldFacts(element as HTMLSelectElement, fact);
    case "button":
      if ((element as HTMLButtonElement).form) fact.type = (element as HTMLButtonElement).type;
      if (element.matches(":disabled")) fact.f |= Flag.Disabled;
      return;
    case "option":
      if ((element as HTMLOptionElement).selected) fact.f |= Flag.Selected;
      if (element.matches(":disabled")) fact.f |= Flag.Disabled;
      return;
    case "summary":
      fact.f |= (element.parentElement as HTMLDetailsElement | null)?.open ? Flag.Expanded : Flag.Collapsed;
      return;
    case "th":
      if ((element as HTMLTableCellElement).scope === "row") fact.role = "rowheader";
      return;
    case "progress":
    case "meter":
      fact.v = String((element as HTMLProgressElement).value);
  }
}

function addInputFacts(input: HTMLInputElement, fact: Fact): void {
  const { type, value } = input;
  fact.type = type;
  fact.role = inputRoles[type] ?? "textbox";
  if (type === "checkbox" || type === "radio") {
    if (input.checked) fact.f |= Flag.Checked;
    if (input.indeterminate) fact.v = "mixed";
    fact.choice = input.getAttribute("value") ?? undefined;
  } else if (type === "file") {
    fact.v = [...input.files!].map((file) => file.name).join(", ");
  } else if (fact.role === "button") {
    fact.v = value || (type === "submit" ? "Submit" : type === "reset" ? "Reset" : "");
  } else {
    fact.f |= Flag.Editable;
    fact.v = type === "password" && value ? "••••" : value;
    if (input.list) fact.options = optionsOf(input.list);
  }
}

function addSelectFacts(select: HTMLSelectElement, fact: Fact): void {
  fact.role = select.multiple || select.size > 1 ? "listbox" : "combobox";
  if (select.multiple) fact.f |= Flag.Multiple;
  fact.options = optionsOf(select);
  fact.v = [...select.selectedOptions].map((option) => option.label).join(", ");
}

function optionsOf(list: HTMLSelectElement | HTMLDataListElement): Fact["options"] {
  return [...list.options].map(({ label, value, selected, disabled, hidden }) => ({
    text: label || (list.localName === "select" ? "" : value), value, selected, disabled: disabled || !!hidden,
  }));
}

function addFieldFacts(field: HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement, fact: Fact): void {
  if (field.matches(":disabled")) fact.f |= Flag.Disabled;
  if (field.required) fact.f |= Flag.Required;
  if ((field as HTMLInputElement).readOnly) fact.f |= Flag.ReadOnly;
  if (field.willValidate && !field.validity.valid) {
    fact.f |= Flag.Invalid;
    fact.error = field.validationMessage;
  }
}
