import { expect, test } from '@playwright/test';
import { DashboardPage } from '../pages/dashboard';
import { LoginPage } from '../pages/login';

test.beforeEach(async ({ page }) => {
  await new LoginPage(page).logIn('test@example.com', 'password123');
});

test('adds a task', async ({ page }) => {
  await new DashboardPage(page).addTask('Buy milk');
  await expect(page.getByText('Buy milk')).toBeVisible();
  await expect(page.locator('#total')).toHaveText('1');
});

test('deletes a task', async ({ page }) => {
  const dashboard = new DashboardPage(page);
  await dashboard.addTask('Call the bank');
  await dashboard.task('Call the bank').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('No tasks yet')).toBeVisible();
});

test('refuses an empty title', async ({ page }) => {
  await new DashboardPage(page).addTask('');
  await expect(page.getByRole('alert')).toHaveText('A task needs a title');
});
