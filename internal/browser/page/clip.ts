// Which part of the plane an element's ancestors leave in sight.

export interface Clip {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Box extends Clip {
  width: number;
  height: number;
}

/** Each read of a DOMRect is a call into the browser. */
export function plain({ left, top, width, height }: DOMRect): Box {
  return { left, top, right: left + width, bottom: top + height, width, height };
}

const everywhere: Clip = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
export const nowhere: Clip = { left: 0, top: 0, right: 0, bottom: 0 };

export function viewport(): Clip {
  return { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
}

/** All that scrolling the page can bring into sight. */
export function canvas(): Clip {
  const rightToLeft = getComputedStyle(document.body ?? document.documentElement).direction === "rtl";
  return rightToLeft ? { ...everywhere, top: -scrollY, right: innerWidth - scrollX } : { ...everywhere, top: -scrollY, left: -scrollX };
}

/** Whether more than a sliver of the box lies in the clip. A box with no area need only touch it. */
export function shows(box: Clip, clip: Clip): boolean {
  if (clip.right - clip.left <= 1 || clip.bottom - clip.top <= 1) return false;
  const across = Math.min(box.right, clip.right) - Math.max(box.left, clip.left);
  const down = Math.min(box.bottom, clip.bottom) - Math.max(box.top, clip.top);
  return across >= Math.min(1, box.right - box.left) && down >= Math.min(1, box.bottom - box.top);
}

/** The clip for an element's content, given its overflow. What can be scrolled to is not cut away. */
export function inside(element: Element, box: Clip, clip: Clip, overflow: string): Clip {
  if (box.right - box.left <= 1 || box.bottom - box.top <= 1 || !shows(box, clip)) return nowhere;
  const [across, down = across] = overflow.split(" ");
  const axis = (mode: string, low: "left" | "top", high: "right" | "bottom"): number[] => {
    if (mode === "visible") return [clip[low], clip[high]];
    if (mode !== "auto" && mode !== "scroll") return [Math.max(box[low], clip[low]), Math.min(box[high], clip[high])];
    const room = low === "left" ? element.scrollWidth - element.clientWidth : element.scrollHeight - element.clientHeight;
    return [box[low] - room, box[high] + room];
  };
  const [left, right] = axis(across, "left", "right");
  const [top, bottom] = axis(down, "top", "bottom");
  return { left, top, right, bottom };
}

/** Whether the clip or clip-path property leaves nothing. */
export function cutsAll(style: CSSStyleDeclaration): boolean {
  return /^rect\([01]px, [01]px, [01]px, [01]px\)$/.test(style.getPropertyValue("clip")) || /^(inset\((50|100)%|circle\(0)/.test(style.clipPath);
}
