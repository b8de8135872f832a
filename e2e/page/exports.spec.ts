import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { decode } from "fast-png";
import { unzipSync } from "fflate";
import { needs } from "../cli/kerf.ts";
import { test } from "./studio.ts";

/** Samples that take long enough for a checkpoint, however many cores share them. */
const LONG = 450 * availableParallelism();

const scene = { seed: "../<b>=1+1", sky: { color: [1, 1, 1] }, objects: [{ split: { maxDepth: 6 } }] };

async function openExports(studio, tab, settings = {}) {
  await studio.openRecipe(scene);
  await studio.press("Export…");
  await studio.press(tab);
  for (const [label, value] of Object.entries(settings)) await studio.set(label, value);
}

test("a print has the size, depth and frame that were asked for @both", async ({ studio, page }) => {
  await openExports(studio, "Print", { Width: 20, Height: 40, DPI: 127, "Samples of the print": 2 });
  await page.getByLabel("File").selectOption("PNG, 16 bits");
  await page.getByLabel("Alpha").check();
  const frame = await studio.view.boundingBox();
  expect(frame.width / frame.height).toBeCloseTo(0.5, 2);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  const { name, bytes } = await studio.download("Render print");
  expect(name).toBe("kerf-b-1-1.png");
  expect(decode(bytes)).toMatchObject({ width: 100, height: 200, depth: 16, channels: 4, resolution: { x: 5000 } });
  await page.getByLabel("DPI").fill("4800");
  await studio.set("Width", 900);
  await expect(page.locator("#mode .hint")).toContainText("16,384");
});

test("a print goes on after a reload, and is the unbroken one; a cancelled one is forgotten", async ({
  studio,
  page,
}) => {
  // The engine's clock runs fast, so that a checkpoint falls due on a machine of any speed.
  await studio.inject(() => {
    const now = performance.now.bind(performance);
    performance.now = () => 4 * now();
  });
  await openExports(studio, "Print", { Width: 40, Height: 30, "Samples of the print": LONG });
  const meter = page.getByRole("progressbar");
  const done = () => meter.evaluate((bar) => bar.value);
  const keys = () =>
    page.evaluate(
      () =>
        new Promise((resolve) => {
          indexedDB.open("kerf-jobs").onsuccess = ({ target }) => {
            target.result.transaction("jobs").objectStore("jobs").getAllKeys().onsuccess = (event) =>
              resolve(event.target.result);
          };
        }),
    );
  await studio.press("Render print");
  await expect(page.locator("#jobs")).toContainText("left");
  await studio.press("Cancel");
  await expect(meter).toHaveCount(0);
  expect(await keys()).toEqual([]);

  await studio.press("Render print");
  await expect.poll(keys, { intervals: [100] }).toHaveLength(2);
  const reached = await done();
  await page.reload();
  const resuming = studio.download("Continue");
  await page.waitForFunction(() => document.querySelector("progress")?.value > 0);
  expect(await done()).toBeGreaterThan(0.7 * reached);
  const { bytes } = await resuming;
  await expect.poll(keys).toEqual([]);

  await studio.press("Export…");
  for (const [label, value] of Object.entries({ Width: 40, Height: 30, "Samples of the print": LONG }))
    await studio.set(label, value);
  expect((await studio.download("Render print")).bytes.equals(bytes)).toBe(true);
});

test("starred seeds come as one zip, in a hidden tab too", async ({ studio, page }) => {
  await openExports(studio, "Edition", {
    Width: 64,
    Height: 48,
    "Number of seeds": 4,
    "First seed": 10,
    "Samples of each picture": 2,
  });
  await studio.press("Choose seeds");
  for (const seed of [13, 11]) await studio.press(`Seed ${seed}`);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  const files = unzipSync((await studio.download("Download zip of 2")).bytes);
  expect(Object.keys(files)).toEqual(["kerf-11.png", "kerf-13.png", "contact-sheet.html", "manifest.json"]);
  expect(decode(files["kerf-13.png"]).width).toBe(64);
  const [, { link, traits }] = JSON.parse(Buffer.from(files["manifest.json"])).pictures;
  await page.goto(link);
  await studio.finished();
  expect([await page.getByLabel("Seed", { exact: true }).inputValue(), await studio.shapeCount()]).toEqual([
    "13",
    traits.shapes,
  ]);
});

test("ffprobe reads the page's loops, of an odd size too", async ({ studio, page }) => {
  needs("ffprobe");
  await openExports(studio, "Loop", { Width: 65, Height: 49, Frames: 5, "Samples of each frame": 1 });
  for (const [format, kind, stream] of [
    ["MP4", "Turntable", /^(h264|vp9),66,50,5/],
    ["WebM", "Sliding cuts", /^vp9,66,50,5/],
    ["GIF", "A setting", /^gif,65,49,5/],
  ]) {
    await page.getByLabel("File").selectOption(format);
    await page.getByLabel("Kind of loop").selectOption(kind);
    const { bytes } = await studio.download("Render loop");
    const options =
      "-v error -count_frames -of csv=p=0 -show_entries stream=codec_name,width,height,nb_read_frames pipe:0";
    expect(execFileSync("ffprobe", options.split(" "), { input: bytes, encoding: "utf8" })).toMatch(stream);
    await expect(page.getByRole("progressbar")).toHaveCount(0);
  }
});

test("a plot and a model reopen their scene when they are dropped", async ({ studio, page }) => {
  await openExports(studio, "Plot");
  const files = [await studio.download("Download SVG")];
  await studio.press("Model");
  files.push(await studio.download("Download glTF"));
  const parsed = (text) =>
    [...new DOMParser().parseFromString(text, "image/svg+xml").querySelectorAll("svg, b, parsererror")].map((each) =>
      each.getAttribute("width"),
    );
  expect(await page.evaluate(parsed, String(files[0].bytes))).toEqual(["297mm"]);
  for (const { name, bytes } of files) {
    await studio.drop("empty.json", "{}");
    await expect.poll(() => studio.linked().seed).toBe("0");
    await studio.drop(name, bytes);
    await expect.poll(() => studio.linked().seed).toBe(scene.seed);
  }
});

test("a print outlives the loss of the GPU @webgpu", async ({ studio, page }) => {
  await openExports(studio, "Print", { Width: 20, Height: 20, "Samples of the print": 400 });
  const downloading = studio.download("Render print");
  await page.waitForFunction(() => document.querySelector("progress")?.value > 0);
  await studio.engine.evaluate(() => {
    const create = GPUDevice.prototype.createCommandEncoder;
    GPUDevice.prototype.createCommandEncoder = function (...args) {
      this.destroy();
      return create.apply(this, args);
    };
  });
  expect(decode((await downloading).bytes)).toMatchObject({ width: 236, height: 236 });
  await expect(page.getByRole("alert")).toContainText("Kerf is using the CPU.");
  await expect(studio.view).toHaveAttribute("data-backend", "cpu");
});
