// Thins out very long lists, so that a look costs about as much as the rows that a step could mean.

/** A list with more children than this is thinned. */
const longList = 200;

/** Words that lie in one line are read across elements, so those are no rows. */
export function isLongList(element: Element): boolean {
  return element.childElementCount > longList && !getComputedStyle(element.firstElementChild!).display.startsWith("inline");
}

const seam = "|"; // stands for tags, which may or may not part two words
const named = "[aria-label],[title],[alt],[placeholder],input,textarea,select";
const namedElsewhere = "iframe,frame,slot,[aria-labelledby]";

/**
 * The children that might mention one of the phrases, each given as its words in lower-case ASCII. It errs towards
 * keeping: the words need only occur. One row of each shape stays, as an icon has no words. So do the first rows and
 * each kept row's neighbours, for their layout.
 */
export function mentioning(list: Element, phrases: string[][]): Element[] {
  const children = [...list.children];
  if (hasWordsOutOfReach(list)) return children;
  const hasNames = list.querySelector(named) !== null;
  const patterns = phrases.map((words) => words.map(patternOf));
  const shapes = new Set<string>();
  const kept = children.map((child, at) => {
    const [markup, known] = [child.outerHTML, shapes.size];
    if (shapes.add(shapeOf(markup)).size > known || at < 3) return true;
    const text = (markup.replace(/(<[^<>]*>)+/g, seam) + (hasNames ? namesIn(child) : "")).normalize("NFKC").toLowerCase();
    return patterns.some((words) => words.every((word) => word.test(text)));
  });
  return children.filter((_, at) => kept[at] || kept[at - 1] || kept[at + 1]);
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
  return markup.replace(/>[^<]+|(?<=<a[^<>]*) href="[^"]*"| (?:id|for|name|value|title|aria-label|data-[\w-]*(?:id|key))="[^"]*"|\d+/g, "");
}

function namesIn(row: Element): string {
  let names = "";
  for (const element of [row, ...row.querySelectorAll(named)]) {
    for (const name of ["aria-label", "title", "alt", "placeholder"]) names += seam + (element.getAttribute(name) ?? "");
    names += seam + ((element as HTMLInputElement).value ?? "");
  }
  return names;
}
