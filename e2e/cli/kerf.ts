import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test as base, chromium, expect } from "@playwright/test";
import { onPath, softwareVulkanDriver } from "../../tools/browser/chromium.ts";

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
    const options = { cwd: folder, env: { ...env, XDG_CACHE_HOME: `${folder}-cache`, KERF: BIN }, encoding: "utf8" };
    await use({
      folder,
      cache: `${folder}-cache/kerf`,
      start: (...args) => spawn(process.execPath, [BIN, ...args], options),
      /** Another program, in the same folder. It must succeed. */
      tool(name, ...args) {
        const { status, stdout, stderr, error } = spawnSync(name, args, { ...options, maxBuffer: 2 ** 28 });
        expect(status, `${name}: ${error ?? stderr}`).toBe(0);
        return stdout;
      },
      run: (...args) => spawnSync(process.execPath, [BIN, ...args], options),
      read: (name) => readFileSync(join(folder, name)),
      files: () => readdirSync(folder),
    });
  },
});

/** The tests install these programs as root on Debian. Elsewhere they say which they lack. */
export function needs(...programs) {
  const missing = programs.filter((name) => !onPath(name));
  base.skip(missing.length > 0 && process.getuid?.() !== 0, `Install ${missing.join(" and ")} to run this.`);
}
