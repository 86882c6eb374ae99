// Paints over secrets. It uses highlights and animations, so the app sees no change to its DOM, and it acts
// on a mutation or an animation frame, both of which come before the paint.
import { endsInSecret, fieldText, patternOf, readContent, secretParts, type Field, type Root } from "./text";

const name = "sayso-veil";
const grey = "#808080";
// With no contrast, whatever an opaque element draws is one flat grey.
const flat = { filter: "contrast(0)", backgroundColor: grey, boxShadow: `inset 0 0 0 9999px ${grey}`, fill: "transparent", stroke: "transparent" };

export const veilSheet = new CSSStyleSheet();
veilSheet.replaceSync(`::highlight(${name}) { color: transparent; background: ${grey}; text-shadow: none } ::selection { color: transparent !important }`);

export let pattern: RegExp | undefined;
let secrets: string[] = [];
let fields: Field[] = [];
let rootless: Element[] = [];
let drawings: Element[] = []; // SVG text, whose ink a highlight cannot change
let sheeted: Root[] = [];
let nextFrame = 0;
const covers = new Map<Element, Animation>();
const observer = new MutationObserver(coverAll);

/** Covers these secrets from now on, in place of any before. Resolves once a frame with the covers is drawn. */
export async function veil(list: string[]): Promise<void> {
  secrets = list;
  pattern = patternOf(secrets);
  observer.disconnect();
  coverAll();
  cancelAnimationFrame(nextFrame);
  if (pattern) keepCovering();
  if (sheeted.length || covers.size) {
    await new Promise((resolve) => {
      requestAnimationFrame(() => requestAnimationFrame(resolve));
      setTimeout(resolve, 250); // a frame that is out of view draws nothing
    });
  }
}

export const isVeiled = () => pattern !== undefined;

export const holdsSecret = (value: string) => !!pattern && !!value && (value.search(pattern) >= 0 || endsInSecret(value, secrets));

/** A script can attach a shadow root, or change a field's value or the adopted sheets, with no mutation. */
function keepCovering() {
  if (rootless.some((element) => element.shadowRoot)) coverAll();
  coverElements();
  adoptSheet();
  nextFrame = requestAnimationFrame(keepCovering);
}

function coverAll() {
  const content = pattern && readContent();
  const parts = content ? secretParts(content, pattern!) : [];
  for (const root of content?.roots ?? []) observer.observe(root, { subtree: true, childList: true, characterData: true, attributeFilter: ["value"] });
  if (parts.length) CSS.highlights.set(name, Object.assign(new Highlight(...parts), { priority: 2 ** 30 }));
  else CSS.highlights.delete(name);

  const roots = [...new Set(parts.map((part) => part.startContainer.getRootNode() as Root))];
  for (const root of sheeted) {
    if (!roots.includes(root)) root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== veilSheet);
  }
  sheeted = roots;
  adoptSheet();
  fields = content?.fields ?? [];
  drawings = parts.map((part) => part.startContainer.parentElement).filter((parent) => parent instanceof SVGElement) as Element[];
  rootless = content?.rootless ?? [];
  coverElements();
}

function adoptSheet() {
  for (const root of sheeted) {
    if (!root.adoptedStyleSheets.includes(veilSheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, veilSheet];
  }
}

function coverElements() {
  const secret = new Set([...drawings, ...fields.filter((field) => holdsSecret(fieldText(field)))]);
  const editor = document.activeElement as HTMLElement | null;
  if (editor?.isContentEditable && endsInSecret(editor.textContent!, secrets)) secret.add(editor);
  for (const [element, cover] of covers) {
    if (!secret.delete(element)) {
      cover.cancel();
      covers.delete(element);
    }
  }
  for (const element of secret) {
    const cover = element.animate([flat, flat], { duration: 1, fill: "both" });
    cover.persist();
    cover.pause();
    covers.set(element, cover);
  }
}
