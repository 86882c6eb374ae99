import { expect, test } from "@playwright/test";
import { writeFileSync } from "node:fs";

test.use({ launchOptions: { executablePath: process.env.SAYSO_BROWSER } });
test.setTimeout(120_000);

test("steps on a large page", async ({ page }) => {
  await page.goto(process.env.PAGE!);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const details = page.getByRole("link", { name: "Details", exact: true });
  const steps = [
    () => button("Restock 812").click(),
    () => page.getByRole("row", { name: "Part 907 Details" }).getByRole("link").click(),
    () => expect(button("Restock 0")).toBeHidden({ timeout: 60_000 }),
    async () => expect(await page.getByRole("row").count()).toBeGreaterThanOrEqual(1000),
    async () => expect(await details.count()).toBeGreaterThanOrEqual(1000),
    () => details.nth(2).click(),
    () => page.getByRole("row").last().getByRole("link").click(),
  ];
  const times: number[] = [];
  for (const step of steps) {
    const start = performance.now();
    await step();
    times.push(performance.now() - start);
  }
  writeFileSync("times.json", JSON.stringify(times));
});
