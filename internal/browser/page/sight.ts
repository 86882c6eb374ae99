// Why an element that is laid out in plain sight may still not be seen.
import { blendsIn } from "./camouflage";
import { encloses, fillsWindow } from "./dom";
import { whyIllegible } from "./legibility";

/** The same as browser.Sighting in Go. */
export interface Sighting {
  text: string;
  mayBeCurtained: boolean;
}

export function flawOf(element: HTMLElement, { text, mayBeCurtained }: Sighting): string {
  if (element instanceof HTMLImageElement && element.complete && element.naturalWidth === 0) return "did not load";
  if (mayBeCurtained && isCurtained(element)) return "is hidden behind something that fills the window";
  return blendsIn(element, text) ? "has the colour of its background" : whyIllegible(element);
}

function isCurtained(element: Element): boolean {
  const box = element.getBoundingClientRect();
  const x = Math.min(Math.max(box.x + box.width / 2, 1), innerWidth - 20);
  const y = Math.min(Math.max(box.y + box.height / 2, 1), innerHeight - 20);
  for (const layer of document.elementsFromPoint(x, y)) {
    if (encloses(layer, element) || encloses(element, layer)) break;
    if (isCurtain(layer) && isInFront(layer, element)) return true;
  }
  return false;
}

function isCurtain(layer: Element): boolean {
  const { position, opacity, backgroundColor } = getComputedStyle(layer);
  return position === "fixed" && opacity === "1" && backgroundColor.startsWith("rgb(") && fillsWindow(layer);
}

/** What takes no pointer events is never hit, so hit-testing does not tell which of the two is on top. */
function isInFront(layer: Element, element: Element): boolean {
  return getComputedStyle(element).pointerEvents !== "none" && !(parseInt(getComputedStyle(layer).zIndex) < 0);
}
