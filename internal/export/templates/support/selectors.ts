// The kinds of selector that Playwright lacks. Their engines run in the page.
import { selectors } from '@playwright/test';
import type { State } from './probe';

export async function registerSelectors(): Promise<void> {
  await selectors.register('column', columnEngine);
  await selectors.register('state', stateEngine);
  await selectors.register('zone', zoneEngine);
}

/** `column=Price` finds the cells under that header, in a row or a table. */
function columnEngine() {
  const cells = 'td, th, [role=cell], [role=gridcell], [role=rowheader]';
  const key = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

  /** A header may also show a count, or its rank among those that are sorted. */
  function isCalled(header: HTMLElement, name: string): boolean {
    const shown = window.testProbe.text(header);
    return [shown, shown.replace(/(^|\s)\(?\d+\)?(?=\s|$)/g, ''), header.innerText].some((form) => key(form) === key(name));
  }

  function headersOver(cell: Element): HTMLElement[] {
    for (let outer = cell.closest('table, [role=table], [role=grid], [role=treegrid]'); outer; outer = outer.parentElement) {
      const headers = outer.querySelectorAll<HTMLElement>('thead :is(th, td), tr:first-child > th, [role=columnheader]');
      if (headers.length) return [...headers];
    }
    return [];
  }

  function queryAll(root: Element, name: string): Element[] {
    return [...root.querySelectorAll(cells)].filter((cell) => {
      const { x, width } = cell.getBoundingClientRect();
      const headers = headersOver(cell);
      return !cell.closest('tfoot') && !headers.includes(cell as HTMLElement) && headers.some((header) => {
        const box = header.getBoundingClientRect();
        const spansItsRow = width > 2 * box.width && cell.parentElement?.childElementCount === 1;
        return box.left <= x + width / 2 && x + width / 2 < box.right && !spansItsRow && isCalled(header, name);
      });
    });
  }

  return { queryAll, query: (root: Element, name: string) => queryAll(root, name)[0] ?? null };
}

/** `state=selected` keeps the elements that are so. `state=unsettled` finds something for as long as the page is. */
function stateEngine() {
  function queryAll(root: Element, state: State | 'unsettled'): Element[] {
    if (state !== 'unsettled') return window.testProbe.is(root, state) ? [root] : [];
    if (!window.testProbe?.unsettled()) return [];
    const drawn = (element: Element) => element.clientWidth > 0 && element.getBoundingClientRect().height > 0 && element.checkVisibility({ visibilityProperty: true });
    return drawn(document.documentElement) ? [document.documentElement] : [...document.querySelectorAll('*')].filter(drawn).slice(0, 1);
  }

  return { queryAll, query: (root: Element, state: State) => queryAll(root, state)[0] ?? null };
}

/** `zone=top left` keeps the elements whose middle lies in that part of the page. The top of a long page is its first half screen. */
function zoneEngine() {
  function queryAll(root: Element, zone: string): Element[] {
    let isFixed = false;
    for (let outer: Element | null = root; outer; outer = outer.parentElement) isFixed ||= getComputedStyle(outer).position === 'fixed';
    const [box, frame] = [root.getBoundingClientRect(), isFixed ? new DOMRect(0, 0, innerWidth, innerHeight) : document.body.getBoundingClientRect()];
    const [x, y, down] = [box.x + box.width / 2, box.y + box.height / 2, Math.min(frame.height, innerHeight) / 2];
    const middle = frame.x + frame.width / 2;
    const lies: Record<string, boolean> = { left: x < middle, right: x > middle, top: y < frame.y + down, bottom: y > frame.bottom - down };
    return zone.split(' ').every((side) => lies[side]) ? [root] : [];
  }

  return { queryAll, query: (root: Element, zone: string) => queryAll(root, zone)[0] ?? null };
}
