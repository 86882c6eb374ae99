// Finds a spot where the pointer sets nothing off.
import type { Aim } from "./aim";
import { elementAt, encloses, fillsWindow, parentOf } from "./dom";

const control = "a[href],button,input,select,textarea,label,summary,iframe,canvas,video,[contenteditable],[onclick],[role=button],[role=option]";
const gridStep = 24; // px

/**
 * The nearest blank spot that is some pixels clear of an element. One on the element's own surroundings comes first, as that
 * keeps the click in the same dialog. With onlyAround, no other will do.
 */
export function blankSpot(element: HTMLElement, onlyAround: boolean, margin: number): Aim {
  const box = element.getBoundingClientRect();
  const isBackdrop = fillsWindow(element); // a dialog's outermost element often is its backdrop too
  let elsewhere: Aim | undefined;
  for (const point of pointsByDistance(box)) {
    const hit = elementAt(point.x, point.y);
    if (!hit || (point.distance < margin && !isBackdrop) || !isBlank(hit, element)) continue;
    if (encloses(hit, element)) return point;
    if (!onlyAround && (fillsWindow(hit) || !encloses(element, hit))) elsewhere ??= point;
  }
  return elsewhere ?? { problem: "left with no blank spot around it" };
}

function pointsByDistance(box: DOMRect): { x: number; y: number; distance: number }[] {
  const points = [];
  for (let y = 3; y < document.documentElement.clientHeight && y < innerHeight; y += gridStep) {
    for (let x = 3; x < document.documentElement.clientWidth; x += gridStep) {
      points.push({ x, y, distance: Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom, 0) });
    }
  }
  return points.sort((a, b) => a.distance - b.distance);
}

function isBlank(hit: Element, element: Element): boolean {
  if (hit === element) return true; // its backdrop, as the point is outside its box
  if (fillsWindow(hit) && !hit.matches("iframe,canvas,video")) return true;
  if (hit.closest(control) || getComputedStyle(hit).cursor === "pointer") return false;
  for (let outer: Element | null = hit; outer && !encloses(outer, element); outer = parentOf(outer)) {
    if (/absolute|fixed/.test(getComputedStyle(outer).position)) return false; // the padding of a pop-up
  }
  return true;
}
