// The text that a document can show, and where the secrets are in it.

export type Root = Document | ShadowRoot;
export type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement | HTMLImageElement;

/** A document and its open shadow roots, with their text joined so that a secret may span elements. */
export interface Content {
  roots: Root[];
  rootless: Element[]; // the elements that have no shadow root
  fields: Field[];
  text: string;
  nodes: { node: Text; start: number }[];
}

/** Anything shorter turns up inside ordinary words and numbers. */
const distinctLength = 4;

const unshown = new Set(["script", "style", "noscript"]);
const fieldTags = new Set(["input", "textarea", "select", "img"]);

export function readContent(): Content {
  const content: Content = { roots: [document], rootless: [], fields: [], text: "", nodes: [] };
  for (const root of content.roots) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (node instanceof Element) {
        if (node.shadowRoot) content.roots.push(node.shadowRoot);
        else content.rootless.push(node);
        if (fieldTags.has(node.localName)) content.fields.push(node as Field);
      } else if (!unshown.has(node.parentElement?.localName ?? "")) {
        content.nodes.push({ node: node as Text, start: content.text.length });
        content.text += node.nodeValue;
      }
    }
  }
  return content;
}

/** What an element draws that is in no text node. */
export function fieldText(field: Field): string {
  if (field instanceof HTMLImageElement) return field.naturalWidth ? "" : field.alt;
  if (field instanceof HTMLSelectElement) return (field.multiple || field.size > 1 ? field : field.selectedOptions[0])?.textContent ?? "";
  return ["hidden", "password", "checkbox", "radio"].includes(field.type) ? "" : field.value || field.placeholder;
}

export function shownText(): string {
  const { text, fields } = readContent();
  return [text, ...fields.map(fieldText)].join("\n");
}

/** Matches any of the secrets, in any case and with any white space, as pages like to group codes. */
export function patternOf(secrets: string[]): RegExp | undefined {
  const spaced = (secret: string) => [...secret.replace(/\s/g, "")].map((char) => char.replace(/[\\^$.*+?()[\]{}|]/, "\\$&")).join("\\s*");
  const bounded = (secret: string) => {
    const kin = /^\d+$/.test(secret) ? "\\d" : "[a-z]";
    return secret.length < distinctLength ? `(?<!${kin})${spaced(secret)}(?!${kin})` : spaced(secret);
  };
  const longestFirst = secrets.toSorted((a, b) => b.length - a.length);
  return secrets.length ? new RegExp(longestFirst.map(bounded).join("|"), "gi") : undefined;
}

/** Whether text ends in the beginning of a secret, as a field does while one is typed or if it cuts one short. */
export function endsInSecret(text: string, secrets: string[]): boolean {
  return secrets.some((secret) => {
    if (secret.length < distinctLength) return false;
    const beginning = secret.slice(0, distinctLength);
    for (let at = text.indexOf(beginning, text.length - secret.length); at >= 0; at = text.indexOf(beginning, at + 1)) {
      if (secret.startsWith(text.slice(at))) return true;
    }
    return false;
  });
}

/** The parts of text nodes that spell a secret. */
export function secretParts({ text, nodes }: Content, pattern: RegExp): StaticRange[] {
  const parts: StaticRange[] = [];
  let first = 0;
  for (const { index: from, 0: match } of text.matchAll(pattern)) {
    const to = from + match.length;
    while (nodes[first].start + nodes[first].node.length <= from) first++;
    for (let i = first; i < nodes.length && nodes[i].start < to; i++) {
      const { node, start } = nodes[i];
      parts.push(new StaticRange({ startContainer: node, startOffset: Math.max(0, from - start), endContainer: node, endOffset: Math.min(node.length, to - start) }));
    }
  }
  return parts;
}
