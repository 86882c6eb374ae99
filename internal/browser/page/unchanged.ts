// Tells whether a new look could only repeat the last one, which saves about half of all looks.
import { endsSoon } from "./animations";
import { focusedElement, roots } from "./dom";

const longestReuse = 250; // ms; a style can change with no sign at all

let last: { at: number; state: string; focused: Element | null } | undefined;

export function forgetLook(): void {
  last = undefined;
}

addEventListener("load", forgetLook, true);
addEventListener("scroll", forgetLook, true);

/** What a page can change with no mutation. It is undefined while something is on its way to a new state, which a spinner is not. */
function silentState(): string | undefined {
  if (document.getAnimations().some(endsSoon)) return undefined;
  let state = location.href + document.title;
  for (const root of roots) {
    for (const field of root.querySelectorAll<HTMLInputElement>("input,textarea,select")) state += field.value + field.checked;
  }
  return state;
}

export function rememberLook(): void {
  const state = silentState();
  last = state === undefined ? undefined : { at: performance.now(), state, focused: focusedElement() };
}

export function unchanged(): boolean {
  return !!last && performance.now() - last.at < longestReuse && last.focused === focusedElement() && last.state === silentState();
}
