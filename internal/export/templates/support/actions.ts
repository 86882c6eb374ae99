// The actions that take Playwright more than one call.
import { expect, type Locator, type Page } from '@playwright/test';
import { named } from './text';
import { pageOf, settle } from './watch';

type Direction = 'up' | 'down' | 'left' | 'right';
type Steps = () => Promise<void>;

/** Types key by key, for editors, masks and autocompletes, which do not notice a value that is simply set. */
export async function typeInto(field: Locator, text: string, { append = false } = {}): Promise<void> {
  const { keyboard } = field.page();
  const takesFocus = await field.evaluate((element: HTMLElement) => {
    element.focus();
    return element.matches(':focus-within');
  });
  if (!takesFocus) await field.click();
  await keyboard.press(append ? 'ControlOrMeta+End' : 'ControlOrMeta+a');
  if (await field.evaluate((element) => element instanceof HTMLInputElement)) {
    if (!append && (await field.inputValue())) await keyboard.press('Delete');
    await keyboard.type(text, { delay: 20 }); // a mask moves the caret a moment after each key
  } else if (text) {
    await keyboard.insertText(text); // an editor would close brackets and indent lines that are typed
    await keyboard.press('End');
  } else {
    await keyboard.press('Delete');
  }
}

/** Moves a scripted slider with the arrow keys. */
export async function slide(slider: Locator, value: string): Promise<void> {
  const passed = new Set<number>();
  const position = async () => Number(await slider.getAttribute('aria-valuenow'));
  const wanted = parseFloat(value.replace(/[^\d.-]/g, ''));
  for (let now = await position(); now !== wanted && !passed.has(now); now = await position()) {
    passed.add(now);
    await slider.press(now < wanted ? 'ArrowRight' : 'ArrowLeft');
  }
  expect(await position()).toBe(wanted);
}

/** Chooses in a select that the page hides behind a widget of its own. */
export async function selectHidden(select: Locator, options: { label: string } | { label: string }[]): Promise<void> {
  const labels = [options].flat().map(({ label }) => label);
  for (const label of labels) await expect(select.locator('option').filter({ hasText: named(label) })).toBeAttached();
  await select.evaluate((element: HTMLSelectElement, chosen) => {
    for (const option of element.options) option.selected = chosen.includes(option.label);
    for (const type of ['input', 'change']) element.dispatchEvent(new Event(type, { bubbles: true }));
  }, labels);
}

/** Ticks or unticks every one of some checkboxes, of which there must be one. */
export async function setAllChecked(boxes: Locator, checked: boolean): Promise<void> {
  await expect(boxes).not.toHaveCount(0);
  const left = boxes.locator(checked ? 'state=unchecked' : 'state=checked');
  for (let rounds = await boxes.count(); rounds > 0 && (await left.count()) > 0; rounds--) {
    const box = left.first();
    const isDrawn = await box.evaluate((element) => element.checkVisibility({ opacityProperty: true }) && element.clientWidth > 4);
    await (isDrawn ? box.click() : box.dispatchEvent('click'));
    await settle(boxes.page()); // one box may set others
  }
  await expect(left).toHaveCount(0);
}

/** Closes a banner or a dialog by the control that refuses it, or else by the one that takes note of it. */
export async function dismiss(box: Locator): Promise<void> {
  const controls = (name: RegExp) => box.getByRole('button', { name }).or(box.getByRole('link', { name })).first();
  const refusal = controls(/^\W*(close|dismiss|cancel|×|no,? thanks|not now|maybe later|no|skip|decline|reject( all)?)\W*$/i);
  const consent = controls(/^\W*(ok|got it|i understand|done|accept( all| cookies)?|(i )?agree)\W*$/i);
  if (await refusal.isVisible()) await refusal.click();
  else if (await consent.isVisible()) await consent.click();
  else await box.page().keyboard.press('Escape');
  await expect(box).toHaveCount(0);
}

/** Clicks a spot that is on no control, and outside an element or else outside any open dialog or menu. */
export async function clickOutside(subject: Page | Locator): Promise<void> {
  const page = pageOf(subject);
  await settle(page);
  const spot = await ('page' in subject ? subject : page.locator(':root')).evaluate((element) => {
    const open = element.parentElement ? [element] : [...element.querySelectorAll('dialog, [role$=dialog], [role=menu], [role=listbox]')];
    const boxes = open.map((each) => each.getBoundingClientRect()).filter(({ width, height }) => width < innerWidth - 20 || height < innerHeight - 20);
    const controls = 'a, button, input, select, textarea, label, summary, iframe, [role=button], [contenteditable]';
    const parts = [0.02, 0.98, 0.5, 0.25, 0.75];
    return parts.flatMap((down) => parts.map((across) => [across * innerWidth, (1 - down) * innerHeight])).find(([x, y]) => {
      const isInside = boxes.some((box) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom);
      return !isInside && !document.elementFromPoint(x, y)?.closest(controls);
    });
  });
  if (!spot) throw new Error('There is no blank spot to click.');
  await page.mouse.click(spot[0], spot[1]);
}

/** Gives files to the button or drop zone that asks for them. */
export async function upload(control: Locator, files: string[]): Promise<void> {
  const input = control.locator('input[type=file]');
  await control.waitFor();
  if ((await input.count()) === 1) return input.setInputFiles(files);
  const [chooser] = await Promise.all([control.page().waitForEvent('filechooser'), control.click()]);
  await chooser.setFiles(files);
}

interface Drop {
  onto?: Locator;
  /** From the middle of `onto` in parts of its size, or else in pixels. */
  x?: number;
  y?: number;
}

/** Where an item's handle lies from its middle, if it is dragged by one. It runs in the page. */
function gripOf(item: Element): { x: number; y: number } {
  const offersToMove = (element: Element) => /^(grab|move|all-scroll)$/.test(getComputedStyle(element).cursor);
  const isGrip = (element: Element) => element.checkVisibility() && !/\p{L}{2}/u.test(element.textContent ?? '')
    && (offersToMove(element) || element.matches('[aria-roledescription], [draggable=true]') || /handle|grip|\bdrag|reorder/i.test(`${element.getAttribute('class')} ${element.ariaLabel}`));
  const own = item.getBoundingClientRect();
  for (let outer: Element | null = item, level = 0; outer && level < 4 && !offersToMove(item); outer = outer.parentElement, level++) {
    const grips = [...outer.querySelectorAll('*')].filter(isGrip).filter((grip, _, all) => !all.some((other) => other !== grip && other.contains(grip)));
    const box = grips[0]?.getBoundingClientRect();
    if (grips.length > 1) break; // this is the list, not the item
    if (box && box.top < own.bottom && own.top < box.bottom) return { x: box.x + box.width / 2 - own.x - own.width / 2, y: box.y + box.height / 2 - own.y - own.height / 2 };
  }
  return { x: 0, y: 0 };
}

/** Drags in small moves, as libraries that sort lists need. */
export async function drag(item: Locator, { onto, x = 0, y = 0 }: Drop): Promise<void> {
  const { mouse } = item.page();
  await item.hover();
  const [box, grip] = [(await item.boundingBox())!, await item.evaluate(gripOf)];
  const from = { ...box, x: box.x + grip.x, y: box.y + grip.y };
  await mouse.move(from.x + from.width / 2, from.y + from.height / 2);
  await mouse.down();
  await settle(item.page()); // some lists begin a drag only once the press has been held
  await mouse.move(from.x + from.width / 2 + 6, from.y + from.height / 2 + 6, { steps: 3 });
  await onto?.evaluate((zone) => zone.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' }));
  const to = (await onto?.boundingBox()) ?? from;
  const goal = [to.x + to.width / 2 + (onto ? x * to.width : x), to.y + to.height / 2 + (onto ? y * to.height : y)] as const;
  await mouse.move(...goal, { steps: 12 });
  await settle(item.page());
  await mouse.move(...goal);
  await mouse.up();
}

/** Scrolls by some pixels, or by most of a screen, and reports whether anything moved. */
export async function scroll(area: Page | Locator, direction: Direction, pixels = 0): Promise<boolean> {
  await settle(pageOf(area));
  const locator = 'page' in area ? area : area.locator(':root');
  return locator.evaluate((element, [toward, by]) => {
    const sideways = toward === 'left' || toward === 'right';
    const scrolls = (each: Element) => (sideways ? each.scrollWidth > each.clientWidth : each.scrollHeight > each.clientHeight);
    const scroller = [element, ...element.querySelectorAll('*')].find((each) => scrolls(each) && (each === element || /auto|scroll/.test(getComputedStyle(each).overflow))) ?? element;
    const distance = (by || 0.8 * (sideways ? scroller.clientWidth : scroller.clientHeight)) * (toward === 'up' || toward === 'left' ? -1 : 1);
    const before = scroller.scrollTop + scroller.scrollLeft;
    scroller.scrollBy({ [sideways ? 'left' : 'top']: distance, behavior: 'instant' });
    return scroller.scrollTop + scroller.scrollLeft !== before;
  }, [direction, Math.min(pixels, 2 ** 30)] as const);
}

const holds = (check: Steps) => check().then(() => true, () => false);

/** Scrolls a screen at a time, letting the page load more, until a check holds. */
export async function scrollUntil(area: Page | Locator, direction: Direction, check: Steps): Promise<void> {
  for (let stuck = 0; stuck < 2; stuck = (await scroll(area, direction)) ? 0 : stuck + 1) {
    if (await holds(check)) return;
  }
  await check();
}

/** Scrolls a list that draws only the rows in sight until an element has been drawn. */
export function scrollTo(list: Locator, direction: Direction, wanted: Locator): Promise<void> {
  return scrollUntil(list, direction, async () => {
    await settle(list.page());
    await expect(wanted).toBeAttached({ timeout: 100 });
  });
}

/** Acts again and again until a check holds, at most 50 times. */
export async function repeatUntil(action: Steps, check: Steps): Promise<void> {
  for (let round = 0; round < 50; round++) {
    if (await holds(check)) return;
    await action();
  }
  await check();
}

/** Runs one of two branches, by whether a check holds. */
export async function when(check: Steps, then: Steps, otherwise?: Steps): Promise<void> {
  await ((await holds(check)) ? then() : otherwise?.());
}
