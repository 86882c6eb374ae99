// Watches the document, to wake a waiting step and to tell when the page has gone quiet.
import { longestAnimation, skip, skipTints, timeLeft } from "./animations";
import { queuedTasks } from "./dom";
import { noteAdded, restartFlashes } from "./flashes";
import { nextFrame } from "./scroll";
import { frameWanted, signal, timersPending } from "./signals";
import { forgetLook, rememberLook } from "./unchanged";

const quietWindow = 16; // ms without a change, which is one frame
const restlessAfter = 300; // changes that go on this long after all other work are the page's own pulse
const longestRender = 2000; // a page may work this long in slices before it shows anything
const pollInterval = 100; // values and styles can change with no mutation

let changedSinceLook = false;
let lastChange = 0;
let lastWork = 0;
let frameAfterInput: Promise<unknown> | undefined;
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

/** Resolves once the page has run what some input queued. Only a page that draws in animation frames is given one. */
export async function inputHandled(): Promise<void> {
  await queuedTasks();
  frameAfterInput = nextFrame();
  if (frameWanted()) await frameAfterInput;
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

/**
 * Resolves to true once timers, animations and changes have ended. It resolves to false after a short
 * while otherwise, or on a change if asked to. sinceRequest is the time since the network was last busy.
 */
export async function quiet(sinceRequest: number, untilChange: boolean): Promise<boolean> {
  observe(document);
  const start = performance.now();
  lastWork = Math.max(lastWork, start - sinceRequest);
  await frameAfterInput; // observers of size and position are told with a frame
  await skipTints();
  for (;;) {
    const idle = await queuedTasks();
    const now = performance.now();
    if (!idle && now - lastWork < longestRender) return false;
    const calm = Math.max(lastWork, now - lastWork > restlessAfter ? 0 : lastChange) + quietWindow - now;
    const moving = now - lastWork < longestAnimation ? document.getAnimations().filter((animation) => timeLeft(animation) > 0) : [];
    const wait = timersPending() ? pollInterval : Math.max(calm, ...moving.map(timeLeft));
    if (wait <= 0) return true;
    if ((untilChange && changedSinceLook) || now - start >= pollInterval) return false;
    if (await skip(moving)) forgetLook();
    else await nextEvent(Math.min(wait, pollInterval));
  }
}
