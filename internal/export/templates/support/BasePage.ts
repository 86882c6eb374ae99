import type { Page } from '@playwright/test';
import { settle } from './watch';

/** What every page class extends. Put what they all share here. */
export abstract class BasePage {
  constructor(protected readonly page: Page) {}

  /** Goes to an address, once the last action has had its effects. */
  protected async open(path: string): Promise<void> {
    await settle(this.page);
    await this.page.goto(path);
  }
}
