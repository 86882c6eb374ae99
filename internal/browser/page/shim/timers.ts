// Counts the timers that the last action set off.
import { signal } from "../signals";
import { callSite } from "./site";
import { wrap } from "./wrap";

const longestCounted = 1000; // ms
// A callback that has come round for this long, or this often, is polling.
export const pollingTime = 2000;
const pollingRounds = 60;

interface Timer {
  key: string;
  site?: string; // where its chain began, if it may be a clock
  counted: boolean;
}

const { setTimeout: nativeTimeout, setInterval: nativeInterval, clearTimeout: nativeClear } = window;
const dispatch = window.dispatchEvent.bind(window);
const pending = new Map<number, Timer>();
const rounds = new Map<string, number>();
const clocks = new Set<string>();
let counted = 0;
let acted = false;
let running: Timer | undefined;

function release(timer: Timer | undefined): void {
  if (!timer?.counted) return;
  timer.counted = false;
  if (--counted === 0) dispatch(new Event(signal.idle));
}

function clear(id: number | undefined): void {
  nativeClear(id);
  release(pending.get(id!));
  pending.delete(id!);
}

function hasGoneOnTooLong(key: string, ms: number): boolean {
  const round = rounds.get(key) ?? 0;
  return round * ms >= pollingTime || round >= pollingRounds;
}

function announceClock(...names: (string | undefined)[]): void {
  for (const detail of names) if (detail && !clocks.has(detail)) dispatch(new CustomEvent(signal.clock, { detail }));
}

function schedule(repeats: boolean, callback: TimerHandler, delay: number | undefined, args: unknown[]): number {
  const native = repeats ? nativeInterval : nativeTimeout;
  const ms = Number(delay) || 0;
  if (typeof callback !== "function" || ms > longestCounted) return native(callback, delay, ...args);
  const key = ms + Function.prototype.toString.call(callback).slice(0, 200);
  const endless = hasGoneOnTooLong(key, ms);
  // A callback that sets itself again each second, before any action, is a clock. Native ones all look alike.
  const mayBeClock = ms > 0 && !key.includes("[native code]") && !acted;
  const again = running?.key === key;
  const site = again ? running?.site : mayBeClock && ms === longestCounted ? callSite(key) : undefined;
  if (again && mayBeClock && (endless || ms === longestCounted)) announceClock(key, site);
  else if (site && clocks.has(site)) announceClock(key);
  // An interval that starts with the page is a clock too; one that an action starts may be a progress bar.
  const timer = { key, site, counted: (running?.counted ?? true) && !endless && !clocks.has(key) && (acted || !repeats) };
  const id: number = native(() => {
    rounds.set(key, (rounds.get(key) ?? 0) + 1);
    running = timer;
    try {
      callback.apply(window, args);
    } finally {
      running = undefined;
      if (!repeats) pending.delete(id);
      if (!repeats || hasGoneOnTooLong(key, ms)) release(timer);
    }
  }, delay);
  if (timer.counted) counted++;
  pending.set(id, timer);
  return id;
}

/** Keeps the page unsettled for some time, or until the function that it returns is called. */
export function hold(ms: number): () => void {
  const id = schedule(false, () => {}, ms, []);
  return () => clear(id);
}

const page: Window = window;
page.setTimeout = wrap(page.setTimeout, ([callback, delay, ...args]) => schedule(false, callback, delay, args));
page.setInterval = wrap(page.setInterval, ([callback, delay, ...args]) => schedule(true, callback, delay, args));
page.clearTimeout = wrap(page.clearTimeout, ([id]) => clear(id));
page.clearInterval = wrap(page.clearInterval, ([id]) => clear(id));

addEventListener(signal.mark, () => {
  acted = true;
  // A timer that an earlier action left still counts, unless it keeps coming round.
  for (const timer of pending.values()) if ((rounds.get(timer.key) ?? 0) > 1) release(timer);
  rounds.clear();
});
addEventListener(signal.clock, (event) => {
  const name = (event as CustomEvent<string>).detail;
  clocks.add(name);
  for (const timer of pending.values()) {
    if (timer.site === name) announceClock(timer.key);
    if (timer.key === name) release(timer);
  }
});
addEventListener(signal.ask, (event) => {
  if (counted > 0) event.preventDefault();
});
