// The twin of ../specs/tasks.txt: the same steps and checks.
import { expect, test } from "@playwright/test";

test.beforeEach(async ({ page }) => {
  await page.goto("/login");
  await page.getByLabel("Email").fill("test@example.com");
  await page.getByLabel("Password").fill("password123");
  await page.getByRole("button", { name: "Sign In" }).click();
});

test("Add a task", async ({ page }) => {
  await expect(page.getByText("No tasks yet")).toBeVisible();
  await page.getByPlaceholder("Add a task").fill("Buy milk");
  await page.getByRole("button", { name: "Add Task" }).click();
  await expect(page.getByText("Buy milk")).toBeVisible();
  await expect(page.getByText("Total tasks: 1")).toBeVisible();
});

test("Finish one task and delete another", async ({ page }) => {
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("My Tasks");
  for (const title of ["Water the plants", "Call the bank"]) {
    await page.getByPlaceholder("Add a task").fill(title);
    await page.keyboard.press("Enter");
  }
  await expect(page.getByText("Call the bank")).toBeVisible();
  await page.getByLabel("Water the plants").check();
  await page.getByRole("listitem").filter({ hasText: "Call the bank" }).getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText("Call the bank")).toBeHidden();
  await expect(page.getByText("Completed: 1")).toBeVisible();
});

test("A task needs a title", async ({ page }) => {
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("My Tasks");
  await page.getByRole("button", { name: "Add Task" }).click();
  await expect(page.getByText("A task needs a title")).toBeVisible();
  await expect(page.getByText("Total tasks: 0")).toBeVisible();
});
