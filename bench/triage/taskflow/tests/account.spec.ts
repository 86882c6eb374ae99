import { expect, test } from '@playwright/test';
import { LoginPage } from '../pages/login';

test('signs in', async ({ page }) => {
  await new LoginPage(page).logIn('test@example.com', 'password123');
  await expect(page).toHaveURL(/dashboard/);
});

test('changes the display name', async ({ page }) => {
  await page.goto('/register');
  await page.getByLabel('Display Name').fill('Ada');
  await page.getByLabel('Email').fill('ada@example.com');
  await page.getByLabel('Password').fill('difference-engine');
  await page.getByRole('button', { name: 'Register' }).click();
  await page.click('text=Profile');
  await page.fill('[data-testid="displayname-edit-input"]', 'Ada King');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('status')).toHaveText('Profile updated');
});
