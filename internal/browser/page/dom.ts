// Handles for elements, and ways through shadow roots.

const ids = new WeakMap<Element, number>();
let lastId = 0;
let reported = new Map<number, Element>();

/** The frame that each iframe element holds, as Go told us. */
export const frameIds = new WeakMap<Element, string>();

/** The document and the shadow roots that the last look went through. */
export const roots = new Set<Document | ShadowRoot>();

/** Drops the handles of the last look. An element keeps its number from look to look. */
export function forgetHandles(): void {
  reported = new Map();
  roots.clear();
}

export function handleOf(element: Element): number {
  let id = ids.get(element);
  if (!id) ids.set(element, (id = ++lastId));
  reported.set(id, element);
  return id;
}

export function elementOf(id: number): HTMLElement | undefined {
  const element = reported.get(id);
  return element?.isConnected ? (element as HTMLElement) : undefined;
}

export function parentOf(node: Element): Element | null {
  return node.assignedSlot ?? node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host ?? null;
}

export function encloses(outer: Element, inner: Element | null): boolean {
  while (inner && inner !== outer) inner = parentOf(inner);
  return inner !== null;
}

export function focusedElement(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element === document.body ? null : element;
}

export function elementAt(x: number, y: number): Element | null {
  let element = document.elementFromPoint(x, y);
  while (element?.shadowRoot) {
    const inner = element.shadowRoot.elementFromPoint(x, y);
    if (!inner || inner === element) break;
    element = inner;
  }
  return element;
}

export function describe(element: Element): string {
  const name = element.id ? `#${element.id}` : element.classList[0] ? `.${element.classList[0]}` : "";
  const text = (element as HTMLElement).innerText?.trim().replace(/\s+/g, " ").slice(0, 60);
  return `<${element.localName}${name}>${text ? ` "${text}"` : ""}`;
}

/** Resolves to true once the tasks that the page has queued have run, or to false if it stays busy. */
export function queuedTasks(): Promise<boolean> {
  return new Promise((resolve) => {
    const { scheduler } = globalThis as unknown as { scheduler: { postTask(task: () => void, options: object): void } };
    scheduler.postTask(() => resolve(true), { priority: "background" });
    setTimeout(resolve, 100, false); // a page that is never idle starves background tasks
  });
}

export function fillsWindow(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width > 0.95 * innerWidth && height > 0.95 * innerHeight;
}
