import type { Page } from '@playwright/test';

/** What every page class extends. Put what they all share here. */
export abstract class BasePage {
  constructor(protected readonly page: Page) {}
}
