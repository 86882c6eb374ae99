// Finds the point at which an element can be hit, scrolling to it if need be.
import { skip, timeLeft } from "./animations";
import { cutsAll } from "./clip";
import { describe, elementAt, encloses, parentOf } from "./dom";

/** A point, or why there is none yet. */
export interface Aim {
  x?: number;
  y?: number;
  problem?: string;
}

const otherControl = "a[href],button,input,select,textarea,[role=button],[role=option]";
const spots = [[0.5, 0.5], [0.25, 0.5], [0.75, 0.5], [0.5, 0.2], [0.5, 0.8], [0.05, 0.5]];

/** What to point at for an element: itself, or the label of a control that is styled away. */
export function face(element: HTMLElement): HTMLElement {
  const box = element.getBoundingClientRect();
  const drawn = box.width > 2 && box.height > 2 && box.right > 0 && element.checkVisibility({ visibilityProperty: true });
  if (drawn && !(element.localName === "input" && cutsAll(getComputedStyle(element)))) return element;
  const label = [...((element as HTMLInputElement).labels ?? [])].find((candidate) => candidate.checkVisibility());
  return label ?? (element.matches("input") ? (element.parentElement ?? element) : element);
}

/** Whether a pointer event on hit counts as one on the element. */
export function reaches(hit: Element | null, element: HTMLElement): boolean {
  if (!hit) return false;
  if (encloses(face(element), hit) || hit.closest("label")?.control === element) return true;
  if (isLabelOn(hit, element)) return true;
  if (encloses(hit, element)) return hit.matches(`${otherControl},label`) || (hit.shadowRoot !== null && element.getRootNode() === hit.shadowRoot);
  // A field is often drawn over by its own decoration: a floating label, a tick, a placeholder.
  if (!element.matches("input,textarea,select,img,[contenteditable]") || hit.closest(otherControl)?.contains(element) === false) return false;
  const wrapper = [element.parentElement, element.parentElement?.parentElement].find((outer) => outer?.contains(hit));
  return !!wrapper && wrapper.offsetHeight <= element.offsetHeight + 40 && getComputedStyle(hit).position !== "fixed";
}

/** Words on a shape often let the pointer through to it, as in a diagram or a clickable card. */
function isLabelOn(hit: Element, element: Element): boolean {
  if (element.matches(otherControl) || getComputedStyle(element).pointerEvents !== "none") return false;
  if (!(hit instanceof SVGGraphicsElement)) return encloses(hit, element) && getComputedStyle(hit).cursor === "pointer";
  const drawnOver = hit.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
  return drawnOver !== 0 && hit.localName !== "svg" && encloses(hit.parentElement!, element);
}

export async function aim(element: HTMLElement): Promise<Aim> {
  const target = face(element);
  await atRest(target);
  if (!element.isConnected) return { problem: "stale" };
  let found = pointOn(element, target);
  // A long list takes no clicks for a moment after each scroll, so another would keep it that way.
  if (found.problem?.startsWith("covered") && getComputedStyle(target).pointerEvents === "none") return found;
  for (const block of ["center", "end", "start"] as const) {
    if (!found.problem) break;
    target.scrollIntoView({ block, inline: "center", behavior: "instant" });
    const again = pointOn(element, target);
    if (!again.problem || block === "center") found = again;
  }
  return found;
}

/** Waits out the animations that carry the element. The guard catches what scripts move. */
async function atRest(element: Element): Promise<void> {
  const carrying = document.getAnimations().filter((animation) => {
    const effect = animation.effect as KeyframeEffect | null;
    if (!effect?.target || effect.pseudoElement || timeLeft(animation) <= 0 || !encloses(effect.target, element)) return false;
    return !(animation instanceof CSSTransition && animation.transitionProperty === "opacity" && effect.target === element);
  });
  if (!(await skip(carrying))) await Promise.allSettled(carrying.map((animation) => animation.finished));
}

function pointOn(element: HTMLElement, target: HTMLElement): Aim {
  let cover: Element | null = null;
  let fallback: Aim | undefined;
  for (const box of boxesOf(target)) {
    const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
    const [width, height] = [Math.min(box.right, innerWidth) - left, Math.min(box.bottom, innerHeight) - top];
    if (width < 1 || height < 1) continue;
    for (const [across, down] of spots) {
      const [x, y] = [left + width * across, top + height * down];
      const hit = elementAt(x, y);
      if (!reaches(hit, element)) cover ??= hit;
      else if (hitsInnerControl(hit!, element, target)) fallback ??= { x, y };
      else return { x, y };
    }
  }
  return fallback ?? { problem: cover ? `covered by ${describe(outermostCover(cover, target))}` : "out of sight" };
}

/** A row's or a label's middle may hold a button or link of its own, which is not what was asked for. */
function hitsInnerControl(hit: Element, element: Element, target: Element): boolean {
  const control = hit.closest("a[href],button,[role=button],input[type=checkbox]");
  return !!control && control !== element && control !== target && target.contains(control) && control.textContent!.trim() !== target.textContent!.trim();
}

function boxesOf(element: Element): Iterable<DOMRect> {
  const boxes = element.getClientRects();
  if (boxes.length) return boxes;
  const range = document.createRange();
  range.selectNodeContents(element);
  return range.getClientRects();
}

function outermostCover(cover: Element, target: Element): Element {
  for (let outer = parentOf(cover); outer && !encloses(outer, target); outer = parentOf(outer)) cover = outer;
  return cover;
}

/** Turns a point in a frame into a point in this document, unless something covers it. */
export function through(frame: HTMLElement, x: number, y: number): Aim {
  const place = () => {
    const box = frame.getBoundingClientRect();
    const style = getComputedStyle(frame);
    const scale = box.width / frame.offsetWidth;
    return {
      x: box.x + (frame.clientLeft + parseFloat(style.paddingLeft) + x) * scale,
      y: box.y + (frame.clientTop + parseFloat(style.paddingTop) + y) * scale,
    };
  };
  const point = place();
  const hit = elementAt(point.x, point.y);
  if (hit === frame) return point;
  frame.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
  const moved = place();
  if (moved.y < 0 || moved.y > innerHeight) scrollBy({ top: moved.y - innerHeight / 2, behavior: "instant" });
  return { problem: hit ? `covered by ${describe(hit)}` : "out of sight" };
}
