import { defineConfig } from '@playwright/test';

const wait = Number(process.env.WAIT_MS ?? 1500);

export default defineConfig({
  testDir: 'tests',
  fullyParallel: true,
  workers: 2,
  reporter: [['json', { outputFile: 'test-results/results.json' }]],
  expect: { timeout: wait },
  use: {
    baseURL: process.env.BASE_URL,
    actionTimeout: wait,
    screenshot: 'only-on-failure',
    trace: process.env.NO_TRACE ? 'off' : { mode: 'retain-on-failure', screenshots: false },
    launchOptions: { executablePath: process.env.SAYSO_BROWSER },
  },
});
