// The calls that prepare or carry out input.
import { aim, through, type Aim } from "./aim";
import { blankSpot } from "./blank";
import { elementOf, focusedElement } from "./dom";
import { choose, dropFiles, giveFiles, prepare } from "./fields";
import { gripOf } from "./grip";
import { arm, disarm, hasChanged, type Witness } from "./guard";
import { nextFrame, scroll } from "./scroll";
import { flawOf, type Sighting } from "./sight";
import { timersPending } from "./signals";
import { silhouetteOf } from "./silhouette";

const longestHold = 600; // ms
const stale = { problem: "stale" };

/** Makes a call that takes an element into one that takes its handle. */
export function byHandle<A extends unknown[], R>(call: (element: HTMLElement, ...args: A) => R) {
  return (id: number, ...args: A) => {
    const element = elementOf(id);
    return element ? call(element, ...args) : stale;
  };
}

export const actions = {
  disarm, nextFrame, giveFiles, timersPending,

  aim: byHandle(async (element, guarded: boolean, witnesses: Witness[]): Promise<Aim> => {
    const point = await aim(element);
    if (witnesses.some(hasChanged)) return stale;
    if (guarded && !point.problem) arm(element, "pointer", "", witnesses);
    return point;
  }),

  dropFiles: byHandle(dropFiles),

  grab: byHandle((element) => aim(gripOf(element))),

  through: byHandle(through),

  outside: byHandle(blankSpot),

  flaw: byHandle((element, sighting: Sighting) => ({ value: flawOf(element, sighting) })),

  silhouette: byHandle((svg) => ({ value: silhouetteOf(svg) })),

  /** Some lists begin a drag only after the press has been held for a moment. */
  async holdStill() {
    for (const end = performance.now() + longestHold; timersPending() && performance.now() < end; ) await nextFrame();
  },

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
    if (taker) arm(taker, "text", append ? "" : text);
    return outcome;
  }),

  choose: byHandle(async (element, index: number, selected: boolean) => {
    const { problem } = await aim(element);
    if (problem) return { problem };
    return choose(element as HTMLSelectElement, index, selected) ? {} : { entry: "altered" };
  }),

  focus: byHandle((element) => {
    element.focus();
    return element.contains(focusedElement()) || element.shadowRoot?.activeElement ? {} : { problem: "not taking the focus" };
  }),

  blur: byHandle((element) => {
    element.blur();
    return {};
  }),

  reveal: byHandle(async (element) => {
    element.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    await nextFrame();
    return {};
  }),

  scroll: (id: number, direction: string, pixels: number) => scroll(elementOf(id), direction, pixels),
};
