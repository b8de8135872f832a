import { expect } from "@playwright/test";
import { meanDifference, rgbOf, Studio, test } from "./studio.ts";

test("a picture appears, converges, and stops at its target @both", async ({ studio }) => {
  await studio.open();
  await studio.samplesReach(1);
  await expect(studio.view).toHaveAttribute("data-backend", studio.backend);
  await studio.openFolder("Picture");
  await studio.set("Samples", 1);
  await studio.set("Seed", 5);
  const pictures = [];
  for (const samples of [1, 3, 8]) {
    await studio.set("Samples", samples);
    await expect(studio.view).toHaveAttribute("data-samples", String(samples));
    await studio.finished();
    pictures.push(await studio.pixels());
  }
  expect(new Set(pictures[2]).size).toBeGreaterThan(200);
  expect(meanDifference(pictures[1], pictures[2])).toBeLessThan(0.8 * meanDifference(pictures[0], pictures[2]));
});

test("dragging the threshold changes the scene and the link, and never shows black @both", async ({ studio, page }) => {
  await studio.open("?seed=42");
  await studio.samplesReach(1);
  const [shapes, link] = [await studio.shapeCount(), page.url()];
  expect(link).toMatch(/\?v=1&seed=42.*#r=/);
  await studio.view.evaluate((canvas) => {
    window.brightness = [];
    const record = () =>
      window.brightness.push(
        Math.max(
          ...canvas
            .getContext("2d")
            .getImageData(0, canvas.height / 2, canvas.width, 1)
            .data.filter((_, at) => at % 4 < 3),
        ),
      );
    setInterval(record, 10);
  });

  const slider = await page
    .locator(".lil-controller", { hasText: "Split threshold" })
    .locator(".lil-slider")
    .boundingBox();
  await page.mouse.move(slider.x + 0.4 * slider.width, slider.y + 5);
  await page.mouse.down();
  await page.mouse.move(slider.x + 0.9 * slider.width, slider.y + 5, { steps: 15 });
  await expect.poll(() => studio.shapeCount()).toBeLessThan(shapes / 2);
  await page.mouse.up();
  await expect(page).not.toHaveURL(link);
  expect(Math.min(...(await page.evaluate(() => window.brightness)))).toBeGreaterThan(100);
});

test("the copied link gives a friend the same picture, and the download is what is on screen @both", async ({
  studio,
  page,
  browser,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await studio.open();
  await studio.stopAt(2);
  await studio.set("Seed", "a+b/ü");
  await studio.set("Split threshold", 0.3);
  await page.getByRole("button", { name: "Copy link" }).click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).not.toContain("backend");

  const friend = new Studio(await browser.newPage({ viewport: page.viewportSize() }), studio.site, studio.backend);
  await friend.open(link);
  await friend.finished();
  const theirs = await friend.pixels();
  await friend.page.close();
  await expect.poll(async () => meanDifference(await studio.pixels(), theirs)).toBe(0);

  const { name, bytes } = await studio.download("Download PNG");
  expect(name).toBe("kerf-a-b-ü.png");
  expect(rgbOf(bytes).equals(theirs)).toBe(true);
});

test("a damaged link says so, stays in the address bar, and offers the default scene", async ({ studio, page }) => {
  await studio.open("?v=1&seed=1#r=AAAAbroken");
  await expect(page.getByRole("alert")).toContainText("This link is damaged");
  expect(page.url()).toContain("AAAAbroken");
  await page.getByRole("button", { name: "Open the default scene" }).click();
  await studio.samplesReach(1);
  expect(page.url()).not.toContain("AAAAbroken");
});

test("a software adapter is passed over unless it is asked for @webgpu", async ({ studio, page }) => {
  await page.goto(studio.site);
  await expect(studio.view).toHaveAttribute("data-backend", "cpu");
});

test("asking for a GPU that is not there says so, and draws on the CPU", async ({ studio, page }) => {
  await studio.open("?backend=gpu");
  await expect(page.getByRole("alert")).toContainText("no adapter");
  await expect(studio.view).toHaveAttribute("data-backend", "cpu");
});
