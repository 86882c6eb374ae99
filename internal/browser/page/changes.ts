// Watches the document, to wake a waiting step and to tell when the page has gone quiet.
import { queuedTasks } from "./dom";
import { noteAdded, restartFlashes } from "./flashes";
import { signal } from "./signals";
import { forgetLook, rememberLook } from "./unchanged";

const quietWindow = 16; // ms without a change, which is one frame
const restlessAfter = 300; // changes that go on this long after all other work are the page's own pulse
const pollInterval = 100; // values and styles can change with no mutation
const longestAnimation = 1500;

let changedSinceLook = false;
let lastChange = 0;
let lastWork = 0;
let wakers: (() => void)[] = [];

function wake(): void {
  for (const waker of wakers) waker();
  wakers = [];
}

const observer = new MutationObserver((records) => {
  changedSinceLook = true;
  forgetLook();
  lastChange = performance.now();
  noteAdded(records);
  wake();
});

const observed = new WeakSet<Node>();

export function observe(root: Document | ShadowRoot): void {
  if (observed.has(root)) return;
  observed.add(root);
  observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  lastChange = lastWork = performance.now();
}

addEventListener(signal.idle, () => {
  forgetLook();
  lastWork = performance.now();
  wake();
});

const clocks = new Set<string>();
addEventListener(signal.clock, (event) => clocks.add((event as CustomEvent<string>).detail));

/** Tells the shim of the endless timers that other pages had, and returns those known here. */
export function shareClocks(known: string[]): string[] {
  for (const detail of known) if (!clocks.has(detail)) dispatchEvent(new CustomEvent(signal.clock, { detail }));
  return [...clocks];
}

export function looked(): void {
  changedSinceLook = false;
  rememberLook();
}

/** An action is about to begin. */
export function mark(): void {
  observe(document);
  lastChange = lastWork = performance.now();
  forgetLook();
  restartFlashes();
  dispatchEvent(new Event(signal.mark));
}

function nextEvent(limit: number): Promise<void> {
  return new Promise((resolve) => {
    wakers.push(resolve);
    setTimeout(resolve, limit);
  });
}

export async function changed(): Promise<void> {
  if (!changedSinceLook) await nextEvent(pollInterval);
  forgetLook();
}

/** The time left of an animation that will end, and that moves, shows or hides something. */
export function timeLeft(animation: Animation): number {
  if (animation.playState !== "running" || !(animation.timeline instanceof DocumentTimeline)) return 0;
  if (animation instanceof CSSTransition && /color|shadow|fill|stroke|background|border|outline|filter/.test(animation.transitionProperty)) return 0;
  const left = Number(animation.effect?.getComputedTiming().endTime) - Number(animation.currentTime);
  return left <= longestAnimation ? left : 0;
}

/**
 * Resolves to true once timers, animations and changes have ended. It resolves to false after a short
 * while otherwise, or on a change if asked to. sinceRequest is the time since the network was last busy.
 */
export async function quiet(sinceRequest: number, untilChange: boolean): Promise<boolean> {
  observe(document);
  const start = performance.now();
  lastWork = Math.max(lastWork, start - sinceRequest);
  for (;;) {
    await queuedTasks();
    const now = performance.now();
    let wait = Math.max(lastWork, now - lastWork > restlessAfter ? 0 : lastChange) + quietWindow - now;
    if (!dispatchEvent(new Event(signal.ask, { cancelable: true }))) wait = pollInterval;
    else if (now - lastWork < longestAnimation) for (const animation of document.getAnimations()) wait = Math.max(wait, timeLeft(animation));
    if (wait <= 0) return true;
    if ((untilChange && changedSinceLook) || now - start >= pollInterval) return false;
    await nextEvent(Math.min(wait, pollInterval));
  }
}
