// Why an element that is laid out in plain sight may still not be seen.
import { encloses, fillsWindow } from "./dom";

export function flawOf(element: HTMLElement): string {
  if (element instanceof HTMLImageElement && element.complete && element.naturalWidth === 0) return "did not load";
  const box = element.getBoundingClientRect();
  const x = Math.min(Math.max(box.x + box.width / 2, 1), innerWidth - 20);
  const y = Math.min(Math.max(box.y + box.height / 2, 1), innerHeight - 20);
  for (const layer of document.elementsFromPoint(x, y)) {
    if (encloses(layer, element) || encloses(element, layer)) break;
    if (isCurtain(layer) && isInFront(layer, element)) return "is hidden behind something that fills the window";
  }
  return "";
}

function isCurtain(layer: Element): boolean {
  const { position, opacity, backgroundColor } = getComputedStyle(layer);
  return position === "fixed" && opacity === "1" && backgroundColor.startsWith("rgb(") && fillsWindow(layer);
}

/** What takes no pointer events is never hit, so hit-testing does not tell which of the two is on top. */
function isInFront(layer: Element, element: Element): boolean {
  return getComputedStyle(element).pointerEvents !== "none" && !(parseInt(getComputedStyle(layer).zIndex) < 0);
}
