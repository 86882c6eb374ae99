// Prepares fields for typing, and sets the values that cannot be typed.
import { encloses, focusedElement } from "./dom";
import { isMasked, isOneOfBoxes } from "./masks";

/** How Go should enter the text. */
export type Entry = "insert" | "keys" | "masked" | "editor" | "done";

const pickedTypes = new Set(["date", "time", "datetime-local", "month", "week", "color", "range"]);

function announce(element: Element): void {
  element.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  element.dispatchEvent(new Event("change", { bubbles: true }));
}

/** Focuses a field and selects what is to be replaced. It returns the element that will take the text. */
export function prepare(element: HTMLElement, text: string, append: boolean): { entry?: Entry; problem?: string; taker?: HTMLElement } {
  if (element instanceof HTMLInputElement && pickedTypes.has(element.type)) return setPicked(element, text);
  if (!element.isContentEditable && !element.matches("input,textarea")) {
    element.querySelector("textarea")?.focus();
    return encloses(element, focusedElement()) ? { entry: "editor" } : { problem: "not taking the focus" };
  }
  element.focus();
  // Some fields hand the focus to an overlay's field. An editor in a frame is that frame's body.
  const taker = (focusedElement() ?? (document.body.isContentEditable ? document.body : null)) as HTMLElement | null;
  if (!taker || !(encloses(taker, element) || taker.matches("input,textarea"))) return { problem: "not taking the focus" };
  if (taker instanceof HTMLInputElement || taker instanceof HTMLTextAreaElement) {
    taker.select();
    if (append) getSelection()!.modify("move", "forward", "documentboundary");
    if (text.length > 1 && isOneOfBoxes(taker, text.length)) return { entry: "keys" };
    return isMasked(taker) && !append ? { entry: "masked" } : { entry: "insert", taker };
  }
  if (element.role === "spinbutton") return { entry: "keys" }; // one part of a date, which each key changes
  getSelection()!.selectAllChildren(element);
  if (append) getSelection()!.collapseToEnd();
  return { entry: "editor" };
}

function setPicked(input: HTMLInputElement, text: string): { entry?: Entry; problem?: string } {
  const before = input.value;
  input.focus();
  input.value = text;
  const taken = input.type === "range" ? Number(input.value) === Number(text) : input.value.toLowerCase() === text.toLowerCase();
  if (!taken) {
    input.value = before;
    return { problem: "refused" };
  }
  announce(input);
  return { entry: "done" };
}

/** Returns whether the choice still stands once the page has heard of it. */
export function choose(select: HTMLSelectElement, index: number, selected: boolean): boolean {
  select.focus();
  select.options[index].selected = selected;
  announce(select);
  return select.options[index]?.selected === selected;
}

/** A file whose bytes came over the wire, in base64. */
interface SentFile {
  name: string;
  type: string;
  data: string;
}

function transferOf(files: SentFile[]): DataTransfer {
  const transfer = new DataTransfer();
  for (const { name, type, data } of files) {
    transfer.items.add(new File([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))], name, { type }));
  }
  return transfer;
}

/** Fills a file input for a browser on another machine. */
export function giveFiles(input: HTMLInputElement, files: SentFile[]): void {
  input.files = transferOf(files).files;
  announce(input);
}

/** Drops files on an element. A page that takes them cancels the event. */
export function dropFiles(zone: HTMLElement, files: SentFile[]): { problem?: string } {
  const init = { dataTransfer: transferOf(files), bubbles: true, cancelable: true, composed: true };
  const ignored = ["dragenter", "dragover", "drop"].map((type) => zone.dispatchEvent(new DragEvent(type, init)));
  return ignored[2] ? { problem: "refused" } : {};
}
