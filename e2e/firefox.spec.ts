import { expect, test } from "@playwright/test";
import { launchFirefox } from "../test/firefox.ts";
import { serveBuiltPage } from "../tools/browser/serve.ts";
import { env } from "./cli/kerf.ts";
import { meanDifference, rgbOf } from "./page/studio.ts";

test("Firefox draws the same picture on both back ends, and answers a typed seed", async () => {
  const server = await serveBuiltPage();
  const browser = await launchFirefox(server.url, env);
  const faults = [];
  async function pictureOn(backend) {
    const page = await browser.newPage();
    page.on("pageerror", (error) => faults.push(error.message));
    await page.setViewport({ width: 560, height: 300 });
    await page.goto(`${server.url}?seed=4&backend=${backend}`);
    const state = () => page.$eval("#view", ({ dataset }) => ({ ...dataset }));
    const shapes = () => page.$eval("#status", ({ textContent }) => textContent.split("·")[1]);
    await expect.poll(state).toMatchObject({ backend: backend === "gpu" ? "webgpu" : "cpu" });
    const before = await shapes();
    await page.type("#seed", "2");
    await expect.poll(shapes).not.toBe(before);
    await expect.poll(async () => Number((await state()).samples)).toBeGreaterThanOrEqual(8);
    expect(await page.$eval("#notices", ({ textContent }) => textContent)).toBe("");
    const url = await page.$eval("#view", (canvas) => canvas.toDataURL());
    await page.close();
    return rgbOf(Buffer.from(url.split(",")[1], "base64"));
  }
  try {
    const [cpu, gpu] = [await pictureOn("cpu"), await pictureOn("gpu")];
    expect(new Set(cpu).size).toBeGreaterThan(200);
    expect(meanDifference(cpu, gpu)).toBeLessThan(3);
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
    server.close();
  }
});
