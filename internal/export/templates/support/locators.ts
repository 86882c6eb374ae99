import type { FrameLocator, Locator, Page } from '@playwright/test';

type Scope = Page | Locator | FrameLocator;

/** Anything that goes by a name, whatever its kind: the net for a check that it is not there. */
export function anyNamed(scope: Scope, name: RegExp): Locator {
  return scope.getByText(name).or(scope.getByLabel(name)).or(scope.getByPlaceholder(name)).or(scope.getByAltText(name)).or(scope.getByTitle(name));
}

const tooltipAttributes = ['title', 'data-title', 'data-original-title', 'data-bs-title', 'data-bs-original-title', 'data-tooltip', 'data-tooltip-content', 'data-tip'];

/** The element with this tooltip, native or scripted. */
export function withTooltip(scope: Scope, text: string): Locator {
  return scope.locator(tooltipAttributes.map((name) => `[${name}=${JSON.stringify(text)}]`).join(', '));
}

/** The element that has this as a text of its own, whatever else it holds: a menu's button around its closed list. */
export function withOwnText(scope: Scope, text: string): Locator {
  return scope.locator(`:text-is(${JSON.stringify(text)})`);
}

/** An element's tooltip: the one that it declares, or else the one on show. */
export async function tooltipOf(locator: Locator): Promise<string> {
  const declared = await locator.evaluate((element, names) => [element, element.parentElement].flatMap((each) => names.map((name) => each?.getAttribute(name))).find(Boolean), tooltipAttributes);
  return declared ?? (await locator.page().getByRole('tooltip').allInnerTexts()).join(' ');
}

/** The message that the page shows about a field's value, or else the browser's own. */
export function errorOf(field: Locator): Promise<string> {
  return field.evaluate((input: HTMLInputElement) => {
    const described = (input.getAttribute('aria-errormessage') ?? input.getAttribute('aria-describedby') ?? '').split(' ').map((id) => document.getElementById(id));
    const near: Element[] = [];
    for (let outer = input.parentElement; outer && !outer.matches('form') && outer.querySelectorAll('input, select, textarea').length <= 1; outer = outer.parentElement) {
      near.push(...outer.querySelectorAll(':is([role=alert], [class*=error], [class*=invalid]):not(label, :has(label))'));
    }
    return [...near, ...described].map((element) => element && window.testProbe.text(element)).find(Boolean) ?? input.validationMessage ?? '';
  });
}
