// What Go calls in the isolated world of each document.
import { actions, byHandle } from "./actions";
import { skipTints } from "./animations";
import { changed, looked, mark, quiet, shareClocks } from "./changes";
import { elementOf, frameIds } from "./dom";
import { flashes } from "./flashes";
import { look, type Focus } from "./look";
import { retire } from "./retire";
import { unchanged } from "./unchanged";

const sayso = {
  ...actions,
  mark, retire, changed, elementOf, frameIds,

  /** The report, or "" if the caller has the last one and that still stands. */
  look(focus: Focus, hasLast: boolean): string {
    if (hasLast && unchanged()) return "";
    skipTints();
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
