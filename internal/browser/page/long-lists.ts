// Thins out very long lists, so that a look costs about as much as the rows that a step could mean.
import type { Focus } from "./look";

/** A list with more children than this is thinned. */
const longList = 200;

/** Words that lie in one line are read across elements, so those are no rows. */
export function isLongList(element: Element): boolean {
  return element.childElementCount > longList && !getComputedStyle(element.firstElementChild!).display.startsWith("inline");
}

const seam = "|"; // stands for tags, which may or may not part two words
const named = "[aria-label],[title],[alt],[placeholder],input,textarea,select";
const namedElsewhere = "iframe,frame,slot,[aria-labelledby]";

/** How many rows like it were left out after a row, in a look that counts. */
export const omitted = new Map<Element, number>();

/**
 * The children that might mention one of the phrases, each given as its words in lower-case ASCII. It errs towards
 * keeping: the words need only occur. One row of each shape stays, as an icon has no words. So do the first rows, the
 * last, and each kept row's neighbours, for their layout.
 *
 * A step that counts gives reach: how far it counts from the start, or if negative from the end. Of rows that are alike
 * in shape and in what they mention, so many and two more stay, and the last of those stands for the rest.
 */
export function mentioning(list: Element, { mentioning: phrases = [], reach = 0, tallies }: Focus): Element[] {
  const rows = [...list.children];
  if (!phrases.length && !tallies) return nearEnd(rows, reach);
  if (hasWordsOutOfReach(list)) return rows;
  const mentionsIn = mentionFinder(list, phrases);
  const kinds = new Map<string, number[]>();
  const kept = rows.map((_, at) => at < 3 || at === rows.length - 1);
  rows.forEach((row, at) => {
    const markup = row.outerHTML;
    const mentions = mentionsIn(row, markup);
    if (mentions && !reach) return void (kept[at] = true);
    const kind = shapeOf(markup) + (reach ? mentions + appearanceOf(row) : "");
    if (!kinds.get(kind)?.push(at)) kinds.set(kind, [at]);
  });
  const sampled = reach ? Math.abs(reach) + 2 : 1;
  const groups = [...kinds.values()].map((places) => (reach < 0 ? places.reverse() : places));
  for (const places of groups) for (const at of places.slice(0, sampled)) kept[at] = true;
  const stays = (at: number) => kept[at] || kept[at - 1] || kept[at + 1];
  for (const places of reach ? groups : []) {
    if (places.length > sampled) omitted.set(rows[places[sampled - 1]], places.filter((at) => !stays(at)).length);
  }
  return rows.filter((_, at) => stays(at));
}

/** A place alone, such as "the last row", lies near the end that it counts from. The innermost of those rows stands for the rest. */
function nearEnd(rows: Element[], reach: number): Element[] {
  const [near, far] = [Math.abs(reach) + 10, 3];
  if (near + far >= rows.length) return rows;
  omitted.set(rows.at(reach < 0 ? -near : near - 1)!, rows.length - near - far);
  const [first, last] = reach < 0 ? [far, near] : [near, far];
  return [...rows.slice(0, first), ...rows.slice(-last)];
}

/** Makes a function that returns the texts of a row that bear on the phrases, or "" if it mentions none. */
function mentionFinder(list: Element, phrases: string[][]): (row: Element, markup: string) => string {
  if (!phrases.length) return () => "";
  const hasNames = list.querySelector(named) !== null;
  const patterns = phrases.map((words) => words.map(patternOf));
  const anyWord = new RegExp(patterns.flat().map(({ source }) => source).join("|"));
  const numbersMatter = /\d/.test(phrases.join());
  return (row, markup) => {
    const text = (markup.replace(/(<[^<>]*>)+/g, seam) + (hasNames ? namesIn(row) : "")).normalize("NFKC").toLowerCase();
    if (!patterns.some((words) => words.every((word) => word.test(text)))) return "";
    const parts = (numbersMatter ? text : text.replace(/\d+/g, "0")).split(seam);
    if (!parts.some((part) => anyWord.test(part))) return text; // a word runs across tags
    return parts.map((part) => (anyWord.test(part) ? part : /[a-z]/.test(part))).join(seam);
  };
}

const inFull = { opacityProperty: true, visibilityProperty: true };

/** What a style sheet may make of a row and its parts, though its markup is like the others'. */
function appearanceOf(row: Element): string {
  let appearance = String(row.matches(":hover,:focus-within"));
  const walker = document.createTreeWalker(row, NodeFilter.SHOW_ELEMENT);
  for (let part: Node | null = row; part; part = walker.nextNode()) appearance += Number((part as Element).checkVisibility(inFull));
  return appearance;
}

/** A word may have anything but letters and digits within it. A number is not found inside a longer one. */
function patternOf(word: string): RegExp {
  const loose = [...word].join("[^a-z0-9]*");
  return new RegExp(/^\d+$/.test(word) ? `(?<!\\d)${loose}(?!\\d)` : loose);
}

function hasWordsOutOfReach(list: Element): boolean {
  if (list.querySelector(namedElsewhere)) return true;
  const walker = document.createTreeWalker(list, NodeFilter.SHOW_ELEMENT);
  while (walker.nextNode()) if ((walker.currentNode as Element).shadowRoot) return true;
  return false;
}

/** A row's markup without its text, its numbers and the values that tell one record from the next. */
function shapeOf(markup: string): string {
  return markup.replace(/>[^<]+|(?<=<a[^<>]*) href="[^"]*"| (?:id|for|name|value|title|aria-label|data-[\w-]*(?:id|key))="[^"]*"|(?<!opacity: ?)\d+/g, "");
}

function namesIn(row: Element): string {
  let names = "";
  for (const element of [row, ...row.querySelectorAll(named)]) {
    for (const name of ["aria-label", "title", "alt", "placeholder"]) names += seam + (element.getAttribute(name) ?? "");
    names += seam + ((element as HTMLInputElement).value ?? "");
  }
  return names;
}
