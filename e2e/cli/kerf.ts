import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test as base, chromium } from "@playwright/test";
import { softwareVulkanDriver } from "../../tools/browser/chromium.ts";

export const BIN = resolve(JSON.parse(readFileSync("package.json", "utf8")).bin.kerf);
export const data = (path) => resolve("test/data", path);

export const env = {
  VK_ICD_FILENAMES: softwareVulkanDriver(chromium.executablePath()),
  ...process.env,
  FORCE_COLOR: undefined,
};

/** The built command, run in an empty folder. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  kerf: async ({}, use, { outputDir: folder }) => {
    mkdirSync(folder, { recursive: true });
    await use({
      folder,
      run: (...args) => spawnSync(process.execPath, [BIN, ...args], { cwd: folder, env, encoding: "utf8" }),
      read: (name) => readFileSync(join(folder, name)),
      files: () => readdirSync(folder),
    });
  },
});
