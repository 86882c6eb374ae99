// Scrolls the page or one of its scrolling parts.
import { parentOf } from "./dom";

function scrolls(element: Element, across: boolean): boolean {
  const room = across ? element.scrollWidth - element.clientWidth : element.scrollHeight - element.clientHeight;
  if (room <= 1) return false;
  return element === document.scrollingElement || /auto|scroll/.test(getComputedStyle(element)[across ? "overflowX" : "overflowY"]);
}

/** The element itself, else the largest scroller in it, else the nearest around it. */
function scrollerFor(element: Element, across: boolean): Element | null {
  // A virtual list hides its overflow in one direction, and moves it by script.
  const virtual = !across && element.scrollHeight > element.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(element).overflow);
  if (virtual || scrolls(element, across)) return element;
  const area = (part: Element) => part.clientWidth * part.clientHeight;
  const inner = [...element.querySelectorAll("*")].filter((part) => scrolls(part, across)).sort((a, b) => area(b) - area(a));
  if (inner.length) return inner[0];
  let outer = parentOf(element);
  while (outer && !scrolls(outer, across)) outer = parentOf(outer);
  return outer;
}

export function nextFrame(): Promise<unknown> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve)); // scroll events fire with the frame
    const surelyDrawn = window === top && !document.hidden; // though late, on a busy machine
    setTimeout(resolve, surelyDrawn ? 1000 : 200);
  });
}

/** Scrolls by pixels, or by most of a screen if that is 0, and tells whether anything moved. */
export async function scroll(element: Element | undefined, direction: string, pixels: number): Promise<boolean> {
  const across = direction === "left" || direction === "right";
  const scroller = scrollerFor(element ?? document.scrollingElement!, across);
  if (!scroller) return false;
  const before = scroller.scrollTop + scroller.scrollLeft;
  const screen = 0.85 * (across ? scroller.clientWidth : scroller.clientHeight);
  const distance = (pixels || screen) * (direction === "up" || direction === "left" ? -1 : 1);
  scroller.scrollBy({ [across ? "left" : "top"]: distance, behavior: "instant" });
  await nextFrame();
  return scroller.scrollTop + scroller.scrollLeft !== before;
}
