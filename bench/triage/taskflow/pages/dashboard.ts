import type { Locator, Page } from '@playwright/test';

export class DashboardPage {
  readonly title: Locator;
  readonly add: Locator;

  constructor(private readonly page: Page) {
    this.title = page.getByTestId('task-input');
    this.add = page.getByTestId('add-task-button');
  }

  async addTask(title: string): Promise<void> {
    await this.title.fill(title);
    await this.add.click();
  }

  task(title: string): Locator {
    return this.page.getByRole('listitem').filter({ hasText: title });
  }
}
