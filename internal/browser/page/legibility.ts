// Tells what has a box in plain sight and still cannot be read. Wherever the styles leave doubt, it counts as seen.
import { encloses, parentOf } from "./dom";

const smallestText = 3; // px

export function whyIllegible(element: HTMLElement): string {
  const own = getComputedStyle(element);
  const fontSize = parseFloat(own.fontSize);
  const box = element.getBoundingClientRect();
  const hasOwnText = [...element.childNodes].some((child) => child instanceof Text && child.data.trim());
  const scale = element.offsetHeight > 1 ? box.height / element.offsetHeight : 1;
  if (element instanceof HTMLElement && hasOwnText && fontSize * scale < smallestText) return "is too small to read";
  if (own.contentVisibility === "hidden") return "is not drawn";
  for (let outer: Element | null = element; outer; outer = parentOf(outer)) {
    const style = getComputedStyle(outer);
    if (/opacity\(0\)/.test(style.filter)) return "is see-through";
    if (Number(/blur\(([\d.]+)px\)/.exec(style.filter)?.[1]) > fontSize / 2 && !isBehindDialog(outer)) return "is blurred";
    if (style.backfaceVisibility === "hidden" && facesAway(outer)) return "is on the back of something";
  }
  return isUnderPanel(element, box) ? "is hidden behind another panel" : "";
}

/** Pages blur themselves behind a dialog, and what they say still counts. */
function isBehindDialog(blurred: Element): boolean {
  return blurred.getBoundingClientRect().width > innerWidth / 2 && blurred.getBoundingClientRect().height > innerHeight / 2;
}

function facesAway(face: Element): boolean {
  let turn = new DOMMatrix(getComputedStyle(face).transform);
  for (let outer = parentOf(face); outer && getComputedStyle(outer).transformStyle === "preserve-3d"; outer = parentOf(outer)) {
    turn = new DOMMatrix(getComputedStyle(outer).transform).multiply(turn);
  }
  return turn.m33 < 0;
}

/** An opaque panel that fills a box around the element has taken its place. A menu or a toast only lies over it for now. */
function isUnderPanel(element: Element, box: DOMRect): boolean {
  if (getComputedStyle(element).pointerEvents === "none") return false; // hit-testing would not tell which is on top
  const layers = document.elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  const above = layers.slice(0, Math.max(0, layers.indexOf(element)));
  return above.some((layer) => {
    const { position, opacity, backgroundColor } = getComputedStyle(layer);
    const frame = layer.parentElement;
    if (position !== "absolute" || opacity !== "1" || !backgroundColor.startsWith("rgb(") || !frame) return false;
    const fills = layer.clientWidth >= frame.clientWidth && layer.clientHeight >= frame.clientHeight;
    return fills && encloses(frame, element) && !encloses(element, layer) && !layer.textContent?.includes(element.textContent!.trim());
  });
}
