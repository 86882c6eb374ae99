// Finds the part of an item by which it is dragged.
import { parentOf } from "./dom";

const markedGrip = "[aria-roledescription=sortable],[aria-roledescription=draggable],[draggable=true]";
const mostLevels = 4;

/** The item's drag handle if it has one, or else the element itself. */
export function gripOf(element: HTMLElement): HTMLElement {
  if (offersToMove(element)) return element;
  let item: Element | null = element;
  for (let level = 0; item && level < mostLevels; level++, item = parentOf(item)) {
    const grips = outermost([...item.querySelectorAll<HTMLElement>("*")].slice(0, 200).filter(isGrip));
    if (grips.length > 1) break; // this is the list, not the item
    if (grips.length === 1 && isLevelWith(grips[0], element)) return grips[0];
  }
  return element;
}

function offersToMove(element: Element): boolean {
  return /^(grab|move|all-scroll)$/.test(getComputedStyle(element).cursor);
}

function isGrip(element: HTMLElement): boolean {
  if (!element.checkVisibility() || /\p{L}{2}/u.test(element.innerText ?? "")) return false;
  const said = `${element.getAttribute("class")} ${element.ariaLabel} ${element.title}`;
  const named = /handle|grip|\bdrag|reorder/i.test(said) && !/resiz/i.test(said);
  return named || element.matches(markedGrip) || offersToMove(element);
}

function outermost(elements: HTMLElement[]): HTMLElement[] {
  return elements.filter((element) => !elements.some((other) => other !== element && other.contains(element)));
}

/** A handle in another line belongs to another item, or to the panel around them. */
function isLevelWith(grip: Element, element: Element): boolean {
  const [a, b] = [grip.getBoundingClientRect(), element.getBoundingClientRect()];
  return a.top < b.bottom && b.top < a.bottom;
}
