// Follows what a browser context does, so that checks can be judged once the last action has had its effects.
import { type BrowserContext, type Download, type Locator, type Page, type Request, test } from '@playwright/test';
import { installProbe } from './probe';

export interface Exchange {
  method: string;
  url: string;
  status?: number;
}

export class Activity {
  readonly pending = new Set<Request>();
  readonly downloads: Download[] = [];
  readonly consoleErrors: string[] = [];
  readonly failedRequests: string[] = [];
  exchanges: Exchange[] = [];
  /** Texts that a check has seen, which may therefore go again. */
  readonly sighted = new Set<string>();
  /** An error page that no check has yet recognised. */
  errorPage?: string;
  started = 0;

  constructor(context: BrowserContext) {
    context.on('request', (request) => this.begin(request));
    context.on('requestfinished', (request) => this.pending.delete(request));
    context.on('requestfailed', (request) => this.end(request, 0));
    context.on('response', (response) => this.end(response.request(), response.status()));
    context.on('page', (page) => page.on('download', (download) => this.downloads.push(download)));
    context.on('weberror', (error) => this.consoleErrors.push(error.error().message));
    context.on('console', (message) => {
      if (message.type() === 'error' && !message.text().startsWith('Failed to load resource')) this.consoleErrors.push(message.text());
    });
  }

  private begin(request: Request): void {
    if (!['document', 'fetch', 'xhr', 'script', 'stylesheet'].includes(request.resourceType())) return;
    if (request.isNavigationRequest()) this.pending.clear(); // those of the page that is left may never end
    this.pending.add(request);
    this.started++;
    // A shared worker's script never reports its end, and cannot be told from the page's own.
    if (request.resourceType() === 'script') setTimeout(() => this.pending.delete(request), 1000);
  }

  private end(request: Request, status: number): void {
    const url = request.url();
    this.exchanges.push({ method: request.method(), url, status });
    if (status === 0) this.pending.delete(request);
    const failed = status >= 400 || (status === 0 && !/abort|cancel/i.test(request.failure()?.errorText ?? ''));
    if (failed && !url.endsWith('/favicon.ico')) this.failedRequests.push(`${request.method()} ${url}: ${status}`);
    if (request.isNavigationRequest()) this.errorPage = status >= 400 ? `${url} answered ${status}` : undefined;
  }
}

const activities = new WeakMap<BrowserContext, Activity>();

/** Starts following a context. In its pages, each action and assertion on a locator first lets the last action have its effects. */
export async function watch(context: BrowserContext): Promise<void> {
  activities.set(context, new Activity(context));
  context.on('page', (page) => {
    page.addLocatorHandler(page.locator('state=unsettled'), () => settle(page), { noWaitAfter: true }).catch(() => {}); // it may have closed
  });
  await context.addInitScript(installProbe);
}

export function pageOf(subject: Page | Locator): Page {
  return 'page' in subject ? subject.page() : subject;
}

export function activityOf(subject: Page | Locator): Activity {
  const activity = activities.get(pageOf(subject).context());
  if (!activity) throw new Error("Import test from this project's fixtures.ts, which watches the page.");
  return activity;
}

/** Resolves at the end of a quiet window, to whether any frame still has work to do. */
export async function isBusy(page: Page): Promise<boolean> {
  const frames = page.frames().filter((frame) => frame.url());
  const busy = await Promise.all(frames.map((frame) => frame.evaluate(() => window.testProbe?.busy() ?? false).catch(() => true)));
  return !page.isClosed() && busy.includes(true);
}

/** Waits until the navigations, requests, short timers and changes that the last action set off have ended. */
export async function settle(page: Page, { atLeast = 0 } = {}): Promise<void> {
  const activity = activityOf(page);
  const earliest = Date.now() + atLeast;
  const latest = earliest + (test.info().project.use.actionTimeout || 10_000) / 2; // the action that waits needs the other half
  for (let quiet = false; !quiet && !page.isClosed() && Date.now() < latest; ) {
    const [started, waiting] = [activity.started, activity.pending.size > 0];
    quiet = !(await isBusy(page)) && !waiting && activity.started === started && Date.now() >= earliest;
  }
  if (Date.now() >= latest) activity.pending.clear(); // what is left is a stream or a long poll
  await page.evaluate(() => window.testProbe?.markSettled()).catch(() => {}); // a page that has gone needs no mark
}

export interface ReadOptions {
  /** The value is what follows this label in the element's text, as in "Total: $5". */
  after?: string;
}

export function afterLabel(text: string, label?: string): string {
  if (!label) return text;
  const line = text.split('\n').find((each) => each.toLowerCase().includes(label.toLowerCase())) ?? '';
  return line.slice(line.toLowerCase().indexOf(label.toLowerCase()) + label.length).replace(/^[\s:=]+/, '');
}

/** A control's value or an element's visible text, once the page has settled. */
export async function read(locator: Locator, { after }: ReadOptions = {}): Promise<string> {
  await settle(locator.page());
  const { text } = await locator.evaluate((element) => window.testProbe.content(element));
  return afterLabel(text, after).replace(/\s+/g, ' ').trim();
}
