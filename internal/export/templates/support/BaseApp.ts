import { type Dialog, expect, type Page, test } from '@playwright/test';
import type { BaseAPI } from './BaseAPI';
import { compare } from './text';
import type { Variables } from './values';
import { activityOf, settle } from './watch';

/** A tab by its place (1 is the first, -1 the newest), or by a part of its title or address. */
type Tab = number | string;

/** The browser as one test sees it: its tabs, its own dialogs, and what it has stored and sent. */
export class BaseApp<Api extends BaseAPI> {
  /** The message of the browser's latest alert, confirm or prompt. */
  dialog?: string;
  private readonly answers: (boolean | string)[] = [];
  private readonly visited: Page[];

  constructor(first: Page, readonly api: Api, readonly vars: Variables) {
    this.visited = [first];
    first.context().on('dialog', (dialog) => this.answer(dialog));
  }

  /** The tab in use. When it closes, the one before it takes over. */
  get page(): Page {
    return this.visited.findLast((page) => !page.isClosed()) ?? this.visited[0];
  }

  get tabs(): Page[] {
    return this.visited[0].context().pages();
  }

  async newTab(): Promise<void> {
    this.visited.push(await this.page.context().newPage());
  }

  async switchTab(tab: Tab): Promise<void> {
    this.visited.push(await this.findTab(tab));
    await this.page.bringToFront();
    await settle(this.page);
  }

  async closeTab(tab?: Tab): Promise<void> {
    await (tab === undefined ? this.page : await this.findTab(tab)).close();
  }

  /** A dialog stops its page, so its answer is given before the action that opens it: yes, no, or a prompt's text. */
  answerNextDialog(answer: boolean | string): void {
    this.dialog = undefined;
    this.answers.push(answer);
  }

  /** Makes toHaveRequested look only at what comes next. */
  forgetRequests(): void {
    activityOf(this.page).exchanges = [];
  }

  async faults(kind: 'consoleErrors' | 'failedRequests'): Promise<string[]> {
    await settle(this.page);
    return activityOf(this.page)[kind];
  }

  async cookie(name: string): Promise<string | null> {
    return (await this.page.context().cookies()).find((cookie) => cookie.name === name)?.value ?? null;
  }

  async setCookie(name: string, value: string): Promise<void> {
    const { origin } = new URL(this.page.url().startsWith('http') ? this.page.url() : (test.info().project.use.baseURL ?? ''));
    await this.page.context().addCookies([{ name, value, url: origin }]);
  }

  stored(area: 'localStorage' | 'sessionStorage', key: string): Promise<string | null> {
    return this.page.evaluate(([name, entry]) => window[name].getItem(entry), [area, key] as const);
  }

  /** Sets an entry, or removes it, or with no key removes them all. */
  store(area: 'localStorage' | 'sessionStorage', key?: string, value?: string): Promise<void> {
    return this.page.evaluate(([name, entry, text]) => {
      if (entry === undefined) window[name].clear();
      else if (text === undefined) window[name].removeItem(entry);
      else window[name].setItem(entry, text);
    }, [area, key, value] as const);
  }

  private answer(dialog: Dialog): Promise<void> {
    if (dialog.type() === 'beforeunload') return dialog.accept();
    const answer = this.answers.shift() ?? dialog.type() === 'alert';
    this.dialog = dialog.message();
    return answer === false ? dialog.dismiss() : dialog.accept(answer === true ? dialog.defaultValue() : answer);
  }

  private async findTab(tab: Tab): Promise<Page> {
    await settle(this.page);
    let found: Page[] = [];
    await expect(async () => {
      const { tabs } = this;
      if (typeof tab === 'number') {
        found = (tab === -1 ? tabs.slice(1) : tabs).slice(tab > 0 ? tab - 1 : tab).slice(0, 1);
      } else {
        const titles = await Promise.all(tabs.map((page) => page.title()));
        found = tabs.filter((page, i) => page.url().includes(tab) || compare(titles[i], 'contains', tab));
      }
      expect(found, `the tabs that fit ${tab}`).toHaveLength(1);
    }).toPass({ timeout: 10_000 });
    return found[0];
  }
}
