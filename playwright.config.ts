import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/browser/chromium.ts";

export default defineConfig({
  testDir: "e2e",
  workers: 1,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: { viewport: { width: 760, height: 480 } },
  projects: [
    { name: "cpu", testMatch: "page/*.spec.ts", grepInvert: /@webgpu/, use: { launchOptions: launchOptions(false) } },
    { name: "webgpu", testMatch: "page/*.spec.ts", grep: /@both|@webgpu/, use: { launchOptions: launchOptions(true) } },
    { name: "firefox", testMatch: "firefox.spec.ts" },
    { name: "command line", testMatch: "cli/*.spec.ts" },
  ],
});
