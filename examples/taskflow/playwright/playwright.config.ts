import { defineConfig } from "@playwright/test";

export default defineConfig({
  fullyParallel: true,
  reporter: "dot",
  use: {
    baseURL: process.env.BASE_URL ?? "http://127.0.0.1:4780",
    launchOptions: { executablePath: process.env.SAYSO_BROWSER },
  },
});
