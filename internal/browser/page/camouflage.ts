// Tells text that has the colour of its background. Wherever the markup leaves doubt, the text counts as seen.
import { encloses, parentOf, roots } from "./dom";

type Colour = number[]; // red, green and blue up to 255, then opacity up to 1

const tolerance = 6; // of 255, which no eye tells apart
const mostTexts = 40;
const white = [255, 255, 255, 1];

/** Whether some of the wanted words cannot be told from their background. With none wanted, whether all the element's are so. */
export function blendsIn(element: Element, wanted: string): boolean {
  const sought = fold(wanted);
  const texts = textsIn(element);
  if (!sought) return texts.length > 0 && texts.every(isCamouflaged);
  const whole = texts.filter((text) => fold(text.data).includes(sought));
  if (whole.length) return whole.every(isCamouflaged);
  return texts.some((text) => sought.includes(fold(text.data)) && isCamouflaged(text));
}

function fold(text: string): string {
  return text.replace(/\s+/g, " ").trim().toLowerCase();
}

/** The element's pieces of text, or none if it has too many to be one thing. */
function textsIn(element: Element): Text[] {
  const texts: Text[] = [];
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    if (text.data.trim() && texts.push(text) > mostTexts) return [];
  }
  return texts;
}

function isCamouflaged(text: Text): boolean {
  const holder = text.assignedSlot ?? text.parentElement;
  if (!(holder instanceof HTMLElement)) return false;
  const style = getComputedStyle(holder);
  const ink = colourOf(style.webkitTextFillColor);
  const ground = groundOf(holder, ink);
  if (!ground || style.textShadow !== "none" || parseFloat(style.webkitTextStrokeWidth) > 0) return false;
  return holder.checkVisibility() && !isPaintedOver(ground, holder, ink);
}

/** The nearest element that hides what is behind it, if it and all within it up to the text have the ink's colour. */
function groundOf(holder: Element, ink: Colour): Element | null {
  for (let outer: Element | null = holder; outer; outer = parentOf(outer)) {
    const paint = colourOf(getComputedStyle(outer).backgroundColor);
    if (!looksAlike(paint, ink)) return null;
    if (paint[3] === 1) return outer;
  }
  const root = document.documentElement;
  const isOnWhite = window === top && !getComputedStyle(root).colorScheme.includes("dark") && !document.querySelector("meta[name=color-scheme]");
  return isOnWhite && looksAlike(white, ink) ? root : null;
}

function looksAlike(paint: Colour, ink: Colour): boolean {
  return [0, 1, 2].every((channel) => Math.abs(paint[channel] - ink[channel]) * paint[3] <= tolerance);
}

/** Whether a picture, a gradient, a shadow or a box of another colour may lie between the text and its ground. */
function isPaintedOver(ground: Element, holder: Element, ink: Colour): boolean {
  const box = holder.getBoundingClientRect();
  const mayLieBetween = (other: Element) => {
    if (encloses(other, holder)) return encloses(ground, other);
    const { left, right, top, bottom } = other.getBoundingClientRect();
    return left < box.right && right > box.left && top < box.bottom - 1 && bottom > box.top + 1 && !encloses(holder, other);
  };
  if (spillsOutOf(ground, box)) return true;
  return [...roots].some((root) => [...root.querySelectorAll("*")].some((other) => mayLieBetween(other) && paints(other, ink)));
}

/** The backgrounds of the root and the body fill the window, whatever their boxes. */
function spillsOutOf(ground: Element, text: DOMRect): boolean {
  if (ground.matches("html,body") || getComputedStyle(ground).overflow !== "visible") return false;
  const { left, right, top, bottom } = ground.getBoundingClientRect();
  return text.right <= left || text.left >= right || text.bottom <= top || text.top >= bottom;
}

function paints(element: Element, ink: Colour): boolean {
  if (element.matches("img,video,canvas,svg,iframe,object,embed,progress,meter")) return true;
  return [null, "::before", "::after"].some((part) => {
    const style = getComputedStyle(element, part);
    if (part && style.content === "none") return false;
    const effects = [style.backgroundImage, style.borderImageSource, style.filter, style.backdropFilter];
    const hasEffect = effects.some((effect) => effect !== "none") || style.mixBlendMode !== "normal" || hasInnerShadow(style);
    return hasEffect || parseFloat(style.borderTopWidth) > 8 || !looksAlike(colourOf(style.backgroundColor), ink);
  });
}

/** Table styles colour a cell with a shadow inside it, which is see-through on a plain one. */
function hasInnerShadow({ boxShadow }: CSSStyleDeclaration): boolean {
  return boxShadow.includes("inset") && !/^rgba\([^)]*, 0\)[^,]*$/.test(boxShadow);
}

function colourOf(computed: string): Colour {
  if (computed.startsWith("rgb")) return [...computed.match(/[\d.]+/g)!.map(Number), 1];
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })!;
  pen.fillStyle = computed;
  pen.fillRect(0, 0, 1, 1);
  const [red, green, blue, opacity] = pen.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, opacity / 255];
}
