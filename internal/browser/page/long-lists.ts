// Thins out very long lists, so that a look costs about as much as the rows that a step could mean.

/** A list with more children than this is thinned. */
export const longList = 200;

const named = "[aria-label],[aria-labelledby],[title],[alt],[placeholder],input,textarea,select";

/**
 * The children that might mention one of the phrases, each given as its words in lower-case ASCII. It errs towards
 * keeping: the words need only occur. The first rows and each kept row's neighbours stay too, for their layout.
 */
export function mentioning(list: Element, phrases: string[][]): Element[] {
  const children = [...list.children];
  const hasNames = list.querySelector(named) !== null;
  const kept = children.map((child, at) => {
    if (at < 3 || !child.firstChild || child.localName.includes("-")) return true;
    const text = (hasNames ? child.textContent + namesIn(child) : child.textContent).normalize("NFKC").toLowerCase();
    const letters = text.replace(/[^a-z0-9]+/g, "");
    return phrases.some((words) => words.every((word) => letters.includes(word)));
  });
  return children.filter((_, at) => kept[at] || kept[at - 1] || kept[at + 1]);
}

function namesIn(row: Element): string {
  let names = "";
  for (const element of [row, ...row.querySelectorAll(named)]) {
    for (const name of ["aria-label", "title", "alt", "placeholder"]) names += element.getAttribute(name) ?? "";
    names += (element as HTMLInputElement).value ?? "";
  }
  return names;
}
