// What Go calls in the isolated world of each document.
import { aim, through, type Aim } from "./aim";
import { changed, looked, mark, quiet, shareClocks } from "./changes";
import { elementOf, focusedElement, frameIds } from "./dom";
import { choose, giveFiles, prepare } from "./fields";
import { flashes } from "./flashes";
import { arm, disarm } from "./guard";
import { look, type Focus } from "./look";
import { retire } from "./retire";
import { nextFrame, scroll } from "./scroll";
import { unchanged } from "./unchanged";

const stale = { problem: "stale" };

/** Makes a call that takes an element into one that takes its handle. */
function byHandle<A extends unknown[], R>(call: (element: HTMLElement, ...args: A) => R) {
  return (id: number, ...args: A) => {
    const element = elementOf(id);
    return element ? call(element, ...args) : stale;
  };
}

const sayso = {
  mark, retire, changed, disarm, nextFrame, elementOf, frameIds, giveFiles,

  /** The report, or "" if the caller has the last one and that still stands. */
  look(focus: Focus, hasLast: boolean): string {
    if (hasLast && unchanged()) return "";
    const seen = look(focus);
    looked();
    return JSON.stringify({ url: location.href, title: document.title, width: innerWidth, height: innerHeight, ...seen, flashed: flashes() });
  },

  async quiet(sinceRequest: number, untilChange: boolean, known: string[] | null) {
    shareClocks(known ?? []);
    return { quiet: await quiet(sinceRequest, untilChange), clocks: shareClocks([]) };
  },

  own(frame: Element, frameId: string): void {
    frameIds.set(frame, frameId);
  },

  aim: byHandle(async (element, guarded: boolean): Promise<Aim> => {
    const point = await aim(element);
    if (guarded && !point.problem) arm(element, "pointer");
    return point;
  }),

  through: byHandle(through),

  /** A point of an element, off its middle by a fraction of its size, whatever a drag has put over it. */
  spot: byHandle((element, across: number, down: number): Aim => {
    element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: left + width * (0.5 + across), y: Math.min(top + height * (0.5 + down), innerHeight - 4) };
  }),

  prepare: byHandle(async (element, text: string, append: boolean) => {
    const { problem } = await aim(element);
    if (problem) return { problem };
    const { taker, ...outcome } = prepare(element, text, append);
    if (taker) arm(taker, "text");
    return outcome;
  }),

  choose: byHandle(async (element, index: number, selected: boolean) => {
    const { problem } = await aim(element);
    if (!problem) choose(element as HTMLSelectElement, index, selected);
    return { problem };
  }),

  focus: byHandle((element) => {
    element.focus();
    return element.contains(focusedElement()) || element.shadowRoot?.activeElement ? {} : { problem: "not taking the focus" };
  }),

  reveal: byHandle(async (element) => {
    element.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    await nextFrame();
    return {};
  }),

  scroll: (id: number, direction: string, pixels: number) => scroll(elementOf(id), direction, pixels),

  property: byHandle((element, kind: "attribute" | "style" | "value", name: string) => ({
    value: kind === "attribute" ? element.getAttribute(name)
      : kind === "style" ? getComputedStyle(element).getPropertyValue(name)
      : (element as HTMLInputElement).value,
  })),

  /** The computed form of a style value, so that "red" equals "rgb(255, 0, 0)". */
  computed(name: string, value: string): string {
    if (!name.endsWith("color") || !CSS.supports(name, value)) return value;
    const pen = new OffscreenCanvas(1, 1).getContext("2d")!;
    pen.fillStyle = value;
    return String(pen.fillStyle);
  },

  storage: (area: "localStorage" | "sessionStorage") => ({ ...window[area] }),

  store(area: "localStorage" | "sessionStorage", key: string, value: string | null): void {
    if (value !== null) window[area].setItem(key, value);
    else if (key) window[area].removeItem(key);
    else window[area].clear();
  },
};

Object.assign(globalThis, { sayso });
