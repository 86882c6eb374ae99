// Stops input that would land on another element, and tells whether input arrived.
import { face, reaches } from "./aim";
import { inputHandled } from "./changes";
import { describe, elementOf, encloses, focusedElement } from "./dom";
import { garbled } from "./masks";
import { timersPending } from "./signals";

interface Guard {
  element: HTMLElement;
  kind: "pointer" | "text";
  state: "waiting" | "arrived" | "stopped";
  reason: string;
  /** What a field should hold afterwards, if that is known. */
  text: string;
  hadTimers: boolean;
  witnesses: Witness[];
  released?: boolean;
  /** The element once the page has handled the press, if it is still there. */
  pressed?: { box: DOMRect; text: string | null };
}

let guard: Guard | undefined;

export function arm(element: HTMLElement, kind: Guard["kind"], text = "", witnesses: Witness[] = []): void {
  guard = { element, kind, text, witnesses, hadTimers: kind === "text" && timersPending(), state: "waiting", reason: "not reached by the input" };
  listen(); // document.open() erases a window's listeners
}

/** The same as browser.witness in Go. */
export interface Witness {
  holder: number;
  text: string;
}

/** Whether an element no longer has the words that a look saw in it. Those of a slot or a shadow root lie elsewhere. */
export function hasChanged({ holder, text }: Witness): boolean {
  const element = elementOf(holder);
  if (!element) return true;
  return !element.shadowRoot && element.localName !== "slot" && !element.textContent!.replace(/\s+/g, " ").includes(text);
}

/** Whether the words have gone to another item of their list. A label that changes under the pointer has not. */
function hasMoved(witness: Witness): boolean {
  let item: Element | undefined = elementOf(witness.holder);
  if (!item || !hasChanged(witness)) return false;
  while (item.parentElement?.textContent!.trim() === item.textContent!.trim()) item = item.parentElement;
  return [...(item.parentElement?.children ?? [])].some((other) => other.textContent!.trim() === witness.text);
}

/** What became of some input. With no problem it arrived, and with one it may be sent again. */
interface Receipt {
  problem?: string;
  /** The page has put off dealing with the text. */
  deferred?: boolean;
}

export async function disarm(): Promise<Receipt> {
  const ended = guard;
  guard = undefined;
  await inputHandled();
  if (!ended) return {};
  if (ended.state !== "arrived") return { problem: ended.reason };
  if (ended.kind === "pointer") return {};
  if (ended.element === focusedElement() && garbled(ended.element as HTMLInputElement, ended.text)) return { problem: "garbled" };
  return { deferred: !ended.hadTimers && timersPending() };
}

function judgePointer(event: Event, hit: Element, current: Guard): void {
  const { element, pressed } = current;
  if (current.state === "waiting") {
    if (!element.isConnected || current.witnesses.some(hasMoved)) return stop(current, "stale");
    if (!reaches(hit, element)) return stop(current, `covered by ${describe(hit)}`);
    current.state = "arrived";
  } else if (event.type === "pointerup" && !current.released) {
    current.released = true;
    if (!pressed) return;
    // Something other than the press has since redrawn or shifted the element, so no click will reach it.
    if (!element.isConnected) {
      if (hit.textContent === pressed.text && hit.localName === element.localName) stop(current, "stale");
    } else if (element.textContent !== pressed.text && current.witnesses.some(hasMoved)) {
      stop(current, "stale");
    } else if (!reaches(hit, element)) {
      const box = face(element).getBoundingClientRect();
      if (box.width && Math.abs(box.x - pressed.box.x) + Math.abs(box.y - pressed.box.y) > 2) stop(current, "moving");
    }
  }
}

function stop(current: Guard, reason: string): void {
  current.state = "stopped";
  current.reason = reason;
}

function intercept(event: Event): void {
  const kind = event instanceof MouseEvent ? "pointer" : "text";
  if (!guard || !event.isTrusted || guard.kind !== kind) return;
  const hit = event.composedPath()[0] as Element;
  if (guard.state !== "stopped" && kind === "pointer") judgePointer(event, hit, guard);
  else if (guard.state === "waiting" && encloses(guard.element, hit)) guard.state = "arrived";
  else if (guard.state === "waiting") stop(guard, "losing the focus");
  if (guard.state === "stopped") {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

function notePress(): void {
  if (guard?.state !== "arrived" || guard.released || !guard.element.isConnected) return;
  guard.pressed = { box: face(guard.element).getBoundingClientRect(), text: guard.element.textContent };
}

function listen(): void {
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "auxclick", "dblclick", "contextmenu", "keydown", "beforeinput"]) {
    addEventListener(type, intercept, true);
  }
  addEventListener("mousedown", notePress);
}

listen(); // before the page's own listeners, so that a stopped event reaches none of them
