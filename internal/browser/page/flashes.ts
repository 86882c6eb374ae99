// Keeps the text that an action put on show, in case it is gone again before a check looks.

const mostWatched = 40;
const longestText = 400;
const fadeInTime = 600; // ms that added text may take to become visible

const watched = new Map<HTMLElement, number>();
let shown = new Set<string>();
let armed = false;

export function restartFlashes(): void {
  armed = true;
  watched.clear();
  shown = new Set();
}

export function flashes(): string[] {
  return [...shown];
}

export function noteAdded(records: MutationRecord[]): void {
  if (!armed || shown.size > 10 * mostWatched) return;
  const idle = watched.size === 0;
  for (const record of records) {
    const revealed = record.type === "characterData" || /^(class|style|hidden|open)$/.test(record.attributeName ?? "");
    for (const node of revealed ? [record.target] : record.addedNodes) {
      const element = node instanceof HTMLElement ? node : node.parentElement;
      if (element && watched.size < mostWatched) watched.set(element, performance.now());
    }
  }
  if (idle && watched.size) requestAnimationFrame(sample);
}

function sample(): void {
  for (const [element, since] of watched) {
    const short = element.isConnected && !element.isContentEditable && element.textContent!.length <= 3 * longestText;
    const text = short ? visibleText(element).trim() : "";
    if (text && text.length <= longestText) shown.add(text);
    if (text || !short || !element.textContent!.trim() || performance.now() - since > fadeInTime) watched.delete(element);
  }
  if (watched.size) setTimeout(sample, 40);
}

function visibleText(element: Element): string {
  if (element.matches("select,textarea") || !element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return "";
  const box = element.getBoundingClientRect();
  if (box.width <= 1 || box.height <= 1) return "";
  let drawn: boolean | undefined; // costly to ask
  const texts = [...element.childNodes].map((child) => {
    if (child instanceof Text) return !child.data.trim() || (drawn ??= onTop(element, box)) ? child.data : "";
    if (!(child instanceof Element)) return "";
    return getComputedStyle(child).display === "inline" ? visibleText(child) : ` ${visibleText(child)} `;
  });
  return texts.join("").replace(/\s+/g, " ");
}

/** Whether the text is drawn where its box says, and so is not clipped away or off the canvas. */
function onTop(element: Element, box: DOMRect): boolean {
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const style = getComputedStyle(element);
  if (x < 0 || x > innerWidth || /^rgba\(.*, 0\)$/.test(style.color)) return false;
  if (y < 0 || y > innerHeight || style.pointerEvents === "none") return y > -scrollY && unclipped(element, x, y);
  return (element.getRootNode() as Document).elementsFromPoint(x, y).includes(element);
}

function unclipped(element: Element, x: number, y: number): boolean {
  for (let outer = element.parentElement; outer && outer !== document.body; outer = outer.parentElement) {
    const box = outer.getBoundingClientRect();
    const within = x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    if (!within && getComputedStyle(outer).overflow !== "visible") return false;
  }
  return true;
}
