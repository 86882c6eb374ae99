// Two kinds of selector that Playwright lacks. Their engines run in the page.
import { selectors } from '@playwright/test';
import type { State } from './probe';

export async function registerSelectors(): Promise<void> {
  await selectors.register('column', columnEngine);
  await selectors.register('state', stateEngine);
}

/** `column=Price` finds the cells under that header, in a row or a table. */
function columnEngine() {
  const cells = 'td, th, [role=cell], [role=gridcell], [role=rowheader]';
  const key = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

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
        return box.left <= x + width / 2 && x + width / 2 < box.right && key(header.innerText).replace(/\d+/g, '') === key(name).replace(/\d+/g, '')
          && (!/\d/.test(name) || key(header.innerText) === key(name));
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
