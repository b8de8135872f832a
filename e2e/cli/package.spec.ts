import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, expect, test } from "@playwright/test";
import { decode } from "fast-png";
import { launchOptions } from "../../tools/browser/chromium.ts";
import { nextFileChooser } from "../page/studio.ts";
import { data, env } from "./kerf.ts";

test("the packed package, installed elsewhere, renders, serves the page and is imported", async () => {
  // Outside the checkout, none of its packages can be found by accident.
  const folder = mkdtempSync(join(tmpdir(), "kerf-package-"));
  const run = (command, args, cwd = folder) =>
    execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
  const packed = run("npm", ["pack", "--ignore-scripts", "--silent", "--pack-destination", folder], ".").trim();
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  run("npm", ["install", "--omit=optional", "--prefer-offline", "--no-audit", `./${packed.split("\n").at(-1)}`]);
  const kerf = join(folder, "node_modules/.bin/kerf");

  // Between them, these load the lanes, the font and the EXR library.
  copyFileSync(data("panoramas/half-zip.exr"), join(folder, "sky.exr"));
  run(kerf, "render terminal --sky sky.exr --size 64x48 --samples 1 -o a.png".split(" "));
  const script = `import { readFileSync } from "node:fs"; import { readRecipeFile } from "kerf";
    console.log(readRecipeFile(readFileSync("a.png")).sky.panorama);`;
  expect(run(process.execPath, ["--input-type=module", "--eval", script])).toBe("sky.exr\n");

  const server = spawn(kerf, ["serve", "--port", "0"], { cwd: folder, env });
  const browser = await chromium.launch(launchOptions(false));
  try {
    const site = new URL(/http\S+/.exec(await once(server.stdout, "data"))[0]);
    const page = await browser.newPage({ viewport: { width: 600, height: 400 } });
    const choosing = nextFileChooser(page);
    await page.goto(site.href);
    await expect(page.locator("#view")).toHaveAttribute("data-samples", /^[1-9]/);
    expect(new Set(decode(await page.locator("#view").screenshot()).data).size).toBeGreaterThan(200);
    // The workers are under the policy too, and the EXR library is the most that they load.
    const before = page.url();
    await page.keyboard.press("o");
    await (await choosing).setFiles(join(folder, "sky.exr"));
    await expect(page).not.toHaveURL(before);
    await expect(page.getByRole("alert")).toHaveText("");

    expect(await (await fetch(`${site}licenses/worker-libraries.md`)).text()).toContain("## mediabunny");
    expect((await fetch(`${site}..%2Fpackage.json`)).status).toBe(404);
    expect(() => run(kerf, ["serve", "--port", site.port])).toThrow("is in use");
  } finally {
    server.kill();
    await browser.close();
    rmSync(folder, { recursive: true });
  }
});
