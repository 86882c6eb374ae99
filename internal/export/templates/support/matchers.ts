// Assertions about what a person sees. Each waits for the page to settle, then retries until it holds.
import { readFile } from 'node:fs/promises';
import { expect as base, type ExpectMatcherState, type Locator, type MatcherReturnType, type Page } from '@playwright/test';
import { type JsonComparison, meets } from './json';
import type { State } from './probe';
import { address, compare, type Comparison, fold, occurrences, order } from './text';
import { activityOf, afterLabel, isBusy, pageOf, type ReadOptions, settle } from './watch';

interface Wait {
  timeout?: number;
  /** Do not let the page settle first, as what is expected lasts only while it works. */
  atOnce?: boolean;
}

/** What one look found. With no verdict, what the check is about is not there, so its denial fails too. */
interface Finding {
  holds?: boolean;
  found: string;
}

type Side = 'above' | 'below' | 'left of' | 'right of' | 'next to' | 'before';

const clip = (text: string) => JSON.stringify(text.replace(/\s+/g, ' ').slice(0, 400));

async function eventually(state: ExpectMatcherState, subject: Page | Locator, expected: string, { timeout = state.timeout, atOnce }: Wait, look: () => Promise<Finding>): Promise<MatcherReturnType> {
  const [page, activity] = [pageOf(subject), activityOf(subject)];
  if (!atOnce) await settle(page);
  const deadline = Date.now() + timeout;
  for (;;) {
    let finding = await look().catch((error: Error): Finding => ({ found: error.message }));
    if (state.isNot && activity.errorPage) finding = { found: activity.errorPage };
    const pass = finding.holds ?? state.isNot;
    if (pass && !state.isNot) activity.errorPage = undefined;
    if (pass !== state.isNot || Date.now() >= deadline || page.isClosed()) {
      const where = subject === page ? `Page:     ${page.url()}` : `Locator:  ${String(subject)}`;
      return { pass, message: () => `${where}\nExpected: ${state.isNot ? 'not ' : ''}${expected}\nReceived: ${finding.found}` };
    }
    await isBusy(page);
  }
}

/** A check of every element holds if all pass, and its denial if none does. */
function ofEach(state: ExpectMatcherState, verdicts: boolean[], found: string): Finding {
  return verdicts.length ? { holds: state.isNot ? verdicts.includes(true) : !verdicts.includes(false), found } : { found: 'no such element' };
}

const contentsOf = (locator: Locator) => locator.evaluateAll((all) => all.map((element) => window.testProbe.content(element)));

/** The bodies of the page and of the frames that it shows. */
async function bodiesOf(page: Page): Promise<Locator[]> {
  const frames = page.frames().filter((frame) => frame.url());
  const shown = await Promise.all(frames.map(async (frame) => !frame.parentFrame() || (await frame.frameElement()).isVisible()));
  return frames.filter((_, i) => shown[i]).map((frame) => frame.locator('html > :is(body, frameset)'));
}

/** The texts of some elements, and how often they show some words. A cart's "2" over the heading "Products" is not "2 products". */
async function showings(locator: Locator, words: string, isPage: boolean): Promise<{ texts: string[]; times: number }> {
  const texts = isPage ? await locator.evaluateAll((all) => all.map((body) => window.testProbe?.text(body) ?? '')) : (await contentsOf(locator)).map(({ text }) => text);
  const timesIn = (parts: string[]) => parts.flatMap((part) => occurrences(part, words)).length;
  const acrossLines = (parts: string[]) => timesIn(parts) - timesIn(parts.flatMap((part) => part.split('\n')).filter(Boolean));
  const each = fold(words).split(' ');
  if (!timesIn(texts) || each.length >= 6 || !acrossLines(texts)) return { texts, times: timesIn(texts) };
  const passages = await locator.evaluateAll((all, [word, most]) => all.flatMap((root) => window.testProbe.passages(root, word, most)), [each[0], each.length + 6] as const);
  return { texts, times: timesIn(texts) - acrossLines(texts) + acrossLines(passages) };
}

/** The messages with these words that the last action put on show, whether or not they are still there. */
async function flashesOf(page: Page, text: string): Promise<string[]> {
  const { shown, before } = await page.evaluate(() => window.testProbe.flashes());
  return occurrences(before, text).length ? [] : shown.filter((message) => occurrences(message, text).length);
}

const isProgress = (message: string) => /\.\.\.$|^(?!warning)\w+ing$|please wait/.test(fold(message));

/** An address in the ways that people give one: whole or from its path on, with or without its query and last slash. */
function formsOf(url: string): string[] {
  const { origin, protocol, hash } = new URL(url);
  const wholes = [url, url.split('?')[0], ...(hash.startsWith('#/') ? [hash, hash.slice(1)] : [url.split('#')[0]])];
  return wholes.flatMap((whole) => [whole, decodeURI(whole)])
    .flatMap((form) => [form, form.replace(origin, ''), form.replace(`${protocol}//`, '')])
    .flatMap((form) => [form, form.replace(/\/$/, ''), form.replace(/\/?$/, '/')]);
}

function pageKey(name: string): string {
  const key = fold(name).replace(/[^\p{L}\p{N}]/gu, '').replace(/page$/, '').replace(/ies$/, 'y').replace(/s$/, '');
  return key === 'signin' ? 'login' : key.replace(/^(main|start|landing)$/, 'home');
}

type Box = NonNullable<Awaited<ReturnType<Locator['boundingBox']>>>;

function lies(a: Box, side: Side, b: Box): boolean {
  const [above, below] = [a.y + a.height <= b.y + 2, a.y + 2 >= b.y + b.height];
  const [left, right] = [a.x + a.width <= b.x + 2, a.x + 2 >= b.x + b.width];
  return { above, below, 'left of': left, 'right of': right, 'next to': !above && !below, before: above || (!below && left) }[side];
}

export const expect = base.extend({
  /** The words are on show, as whole words. A message that came and went counts, unless it is only meant to be `gone`. */
  toShow(subject: Page | Locator, text: string, options: Wait & { times?: [Comparison, string]; gone?: boolean } = {}) {
    const { sighted } = activityOf(subject);
    return eventually(this, subject, `the text ${clip(text)}`, options, async () => {
      const parts = await Promise.all('page' in subject ? [showings(subject, text, false)] : (await bodiesOf(subject)).map((body) => showings(body, text, true)));
      const texts = parts.flatMap((part) => part.texts);
      if (!texts.length) return { found: 'no such element' };
      const [times, found] = [parts.reduce((sum, part) => sum + part.times, 0), clip(texts.join(' '))];
      if (options.times) return { holds: compare(String(times), ...options.times), found: `${times} times` };
      const flashes = times || 'page' in subject ? [] : await flashesOf(subject, text);
      if (this.isNot) return { holds: times > 0 || (!options.gone && !sighted.has(text) && !flashes.every(isProgress)), found };
      if (times || flashes.length) sighted.add(text);
      return { holds: times > 0 || flashes.length > 0, found };
    });
  },

  /** The element's text, or a control's value, is this; `how` compares in other ways. Several elements must all pass. */
  toRead(locator: Locator, wanted: string, options: Wait & ReadOptions & { how?: Comparison; any?: boolean } = {}) {
    const { how = 'is', after } = options;
    return eventually(this, locator, `text that ${how} ${clip(wanted)}`, options, async () => {
      const contents = await contentsOf(locator);
      const verdicts = contents.map(({ text, others, typed }) => {
        const forms = after || how === 'contains' || how.startsWith('is ') ? [afterLabel(text, after)] : [text, ...others];
        return forms.some((form) => compare(form, how, wanted, typed));
      });
      const found = contents.map(({ text }) => clip(text)).join(', ');
      return options.any && verdicts.length ? { holds: verdicts.includes(true), found } : ofEach(this, verdicts, found);
    });
  },

  /** Unlike toBeVisible, what is transparent or off the canvas is not shown. */
  toBeShown(locator: Locator, options: Wait = {}) {
    return eventually(this, locator, 'to be shown', options, async () => {
      const count = await locator.evaluateAll((all) => all.filter((element) => window.testProbe.shown(element)).length);
      return { holds: count > 0, found: `${count} shown` };
    });
  },

  /** The state, as told by the browser, ARIA or the usual class names. */
  toBeInState(locator: Locator, wanted: State, options: Wait = {}) {
    return eventually(this, locator, wanted, options, async () => {
      const verdicts = await locator.evaluateAll((all, state) => all.map((element) => window.testProbe.is(element, state)), wanted);
      return ofEach(this, verdicts, verdicts.map((holds) => (holds ? wanted : `not ${wanted}`)).join(', '));
    });
  },

  toHaveAddress(page: Page, wanted: string, options: Wait & { how?: Comparison } = {}) {
    const { how = 'is' } = options;
    const fits = (form: string) => compare(form, how, wanted, true) || (how === 'contains' && form.includes(wanted) && !/^\d|\d$/.test(wanted));
    return eventually(this, page, `an address that ${how} ${clip(wanted)}`, options, async () => ({ holds: formsOf(page.url()).some(fits), found: page.url() }));
  },

  /** The name is the main heading, a part of the title, or the end of the path. */
  toBeAt(page: Page, name: string, options: Wait = {}) {
    return eventually(this, page, `the ${clip(name)} page`, options, async () => {
      const { pathname, hash } = new URL(page.url());
      const end = (hash.startsWith('#/') ? hash.slice(1).split('?')[0] : pathname).split('/').findLast(Boolean)?.replace(/\.\w+$/, '');
      const headings = await Promise.all([1, 2, 3].map((level) => page.getByRole('heading', { level }).allInnerTexts()));
      const names = [...(await page.title()).split(/ - |[|–—:·•]/), ...headings.flat().slice(0, 1), !end || end === 'index' ? 'home' : end];
      const showsOne = (each: string) => [`view ${fold(name)}`, `view a ${fold(name)}`, `view an ${fold(name)}`, `${fold(name)} detail`, `${fold(name)} details`].includes(fold(each));
      return { holds: names.some((each) => pageKey(each.replace(/ #\d+$/, '')) === pageKey(name) || pageKey(each) === pageKey(name) || showsOne(each)), found: names.map(clip).join(', ') };
    });
  },

  /** Each element lies on that side of the next. */
  toLieInOrder(locators: Locator[], side: Side, options: Wait = {}) {
    return eventually(this, locators[0], `${side} ${locators.slice(1).join(', then ')}`, options, async () => {
      const boxes = (await Promise.all(locators.map((locator) => locator.boundingBox({ timeout: 1000 })))).filter((box) => box !== null);
      if (boxes.length < locators.length) return { found: 'an element is hidden' };
      return { holds: boxes.slice(1).every((box, i) => lies(boxes[i], side, box)), found: boxes.map(({ x, y }) => `(${x}, ${y})`).join(', ') };
    });
  },

  /** The elements' first lines are in order: as dates, numbers or priorities if they all are, or else as text. */
  toBeSorted(locator: Locator, direction: 'ascending' | 'descending', options: Wait = {}) {
    return eventually(this, locator, `in ${direction} order`, options, async () => {
      const values = (await contentsOf(locator)).map(({ text }) => fold(text.split('\n')[0])).filter((value) => /[\p{L}\p{N}]/u.test(value));
      const wordsOf = (value: string) => value.replace(/[^\p{L}]|s\b/gu, '');
      const ordered = values.every((value) => !Number.isNaN(order(value, values[0])) && (/\d{4}/.test(value) || wordsOf(value) === wordsOf(values[0])));
      const levels = values.map((value) => ['lowest', 'low', 'normal', 'medium', 'high', 'highest', 'urgent', 'critical'].indexOf(value));
      const keys = levels.includes(-1) ? values : levels;
      const steps = values.slice(1).map((value, i) => (ordered ? order(value, values[i]) : Number(keys[i + 1] > keys[i]) - Number(keys[i + 1] < keys[i])));
      return { holds: values.length ? steps.every((step) => (direction === 'ascending' ? step >= 0 : step <= 0)) : undefined, found: values.join(', ') };
    });
  },

  toHaveRequested(page: Page, part: string, options: Wait & { method?: string; status?: number } = {}) {
    return eventually(this, page, `a request to ${part}`, options, async () => {
      const { exchanges } = activityOf(page);
      const holds = exchanges.some(({ method, url, status }) => address(part).test(url) && method === (options.method ?? method) && status === (options.status ?? status));
      return { holds, found: exchanges.slice(-5).map(({ method, url, status }) => `${method} ${url}: ${status}`).join(', ') };
    });
  },

  toHaveDownloaded(page: Page, name: string, options: Wait & { holding?: string } = {}) {
    const fits = new RegExp(`^${address(`${name}/`).source.slice(0, -2)}$`, 'i');
    return eventually(this, page, `the download ${clip(name)}`, options, async () => {
      const { downloads } = activityOf(page);
      const files = await Promise.all(downloads.filter((each) => fits.test(each.suggestedFilename())).map(async (each) => readFile(await each.path(), 'utf8')));
      return { holds: files.some((text) => !options.holding || compare(text, 'contains', options.holding)), found: downloads.map((each) => each.suggestedFilename()).join(', ') };
    });
  },

  /** Compares a value from the page as text, by whole words and numbers. */
  toCompare(actual: string | number | null | undefined, how: Comparison, wanted: string) {
    const pass = actual !== null && actual !== undefined && compare(String(actual), how, wanted);
    return { pass, message: () => `Expected: ${this.isNot ? 'no' : 'a'} value that ${how} ${clip(wanted)}\nReceived: ${JSON.stringify(actual)}` };
  },

  /** Compares a part of a reply as JSON. With `each`, it is a list that is not empty and whose items all pass. */
  toMeet(actual: unknown, how: JsonComparison, wanted?: unknown, { each = false, loose = false } = {}) {
    const verdicts = (each ? (actual as unknown[]) : [actual]).map((value) => meets(value, how, wanted, loose));
    const pass = ofEach(this, verdicts, '').holds ?? this.isNot;
    return { pass, message: () => `Expected: ${this.isNot ? 'no' : 'a'} value that ${how} ${JSON.stringify(wanted) ?? ''}\nReceived: ${JSON.stringify(actual)}` };
  },
});
