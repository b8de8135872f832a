import { readFileSync } from "node:fs";
import { inflateRawSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";
import { decode } from "fast-png";
import { SECURITY_POLICY } from "../../src/cli/security-policy.ts";
import { serveBuiltPage } from "../../tools/browser/serve.ts";

/** The page, as a person uses it. */
export class Studio {
  constructor(page, site, backend) {
    Object.assign(this, { page, site, backend, view: page.locator("#view") });
  }

  /** A software adapter is passed over unless it is asked for. */
  async open(link = "") {
    const url = new URL(link, this.site);
    if (this.backend === "webgpu") url.searchParams.set("backend", "gpu");
    await this.page.goto(url.href);
  }

  /** Runs a function at the start of the engine's worker. */
  inject(fault, ...args) {
    return this.page.context().route("**/worker-*.js", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: `(${fault})(...${JSON.stringify(args)});\n${await response.text()}` });
    });
  }

  get engine() {
    return this.page.workers().find((worker) => worker.url().includes("/worker-"));
  }

  async samplesReach(samples) {
    await expect.poll(async () => Number(await this.view.getAttribute("data-samples"))).toBeGreaterThanOrEqual(samples);
  }

  async openFolder(title) {
    const button = this.page.getByRole("button", { name: title, exact: true });
    if ((await button.getAttribute("aria-expanded")) !== "true") await button.click();
  }

  async set(label, value) {
    const input = this.page.getByLabel(label, { exact: true });
    await input.fill(String(value));
    await input.blur();
  }

  /** Lowers the sample target, and waits for the render to stop there. */
  async stopAt(samples) {
    await this.openFolder("Picture");
    await this.set("Samples", samples);
    await this.finished();
  }

  async finished() {
    await expect(this.page.locator("#status")).toHaveText(/ · \d+ samples?$/);
  }

  async shapeCount() {
    return Number((await this.page.locator("#status").textContent()).match(/([\d,]+) shapes?/)[1].replaceAll(",", ""));
  }

  /** RGB, as on the canvas. */
  async pixels() {
    const url = await this.view.evaluate((canvas) => canvas.toDataURL());
    return rgbOf(Buffer.from(url.split(",")[1], "base64"));
  }

  /** What the link in the address bar says, read without Kerf's own code. */
  linked() {
    const url = new URL(this.page.url());
    return {
      seed: url.searchParams.get("seed"),
      ...JSON.parse(inflateRawSync(Buffer.from(url.hash.slice(3), "base64url").subarray(4))),
    };
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  async drop(name, bytes) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      [name, [...Buffer.from(bytes)]],
    );
    await this.view.dispatchEvent("drop", { dataTransfer });
  }

  /** Opens a recipe that stops after a few samples. */
  async openRecipe(recipe) {
    await this.open();
    await this.samplesReach(1);
    await this.drop("scene.json", JSON.stringify({ render: { samples: 2 }, ...recipe }));
    await this.finished();
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }
}

/** Call it before the page loads: Playwright takes a moment to start listening, and misses a chooser that opens first. */
export const nextFileChooser = (page) => page.waitForEvent("filechooser", { timeout: 120_000 });

export function rgbOf(png) {
  const { data, channels } = decode(png);
  return Buffer.from(data.filter((_, at) => at % channels < 3));
}

export const meanDifference = (a, b) => a.reduce((sum, value, at) => sum + Math.abs(value - b[at]), 0) / a.length;

/** Every test also checks that the page throws nothing, keeps to its security policy, and asks nothing of any other site. */
export const test = base.extend({
  studio: async ({ page }, use, { project }) => {
    // Workers are under the policy only if it comes as a header, as it does from `kerf serve`.
    const server = await serveBuiltPage(
      "dist",
      project.name === "cpu" ? { "content-security-policy": SECURITY_POLICY } : {},
    );
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await page.addInitScript(() =>
      addEventListener("securitypolicyviolation", ({ violatedDirective }) => reportError(new Error(violatedDirective))),
    );
    page.on(
      "request",
      (request) =>
        /^(blob|data):/.test(request.url()) || request.url().startsWith(server.url) || faults.push(request.url()),
    );
    await use(new Studio(page, server.url, project.name));
    server.close();
    expect(faults).toEqual([]);
  },
});
