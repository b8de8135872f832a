import { expect } from "@playwright/test";
import { meanDifference, test } from "./studio.ts";

const block = {
  camera: { position: [0, 0, 6] },
  sky: { color: [1, 1, 1] },
  objects: [
    { split: { min: [-1.5, -1.5, -1], max: [1.5, 1.5, 1], stop: 0, fill: 1, maxDepth: 6, paint: [{ palette: {} }] } },
  ],
};

test("presets are picked from thumbnails that all differ", async ({ studio, page }) => {
  await studio.openRecipe(block);
  await studio.press("Presets");
  const thumbnails = page.locator(".card canvas");
  expect(await thumbnails.count()).toBeGreaterThanOrEqual(12);
  await expect(page.locator(".card canvas:not(.drawn)")).toHaveCount(0);
  const pictures = await thumbnails.evaluateAll((canvases) => canvases.map((canvas) => canvas.toDataURL()));
  expect(new Set(pictures).size).toBe(await page.locator(".card").count());
  await studio.press("Relief");
  await expect.poll(() => studio.linked().camera.projection).toBe("orthographic");
  expect(page.url()).not.toMatch(/relief/i);
});

test("a drag is one step of undo, and the keys work after touching a control", async ({ studio, page }) => {
  await studio.openRecipe(block);
  const slider = await page.locator(".lil-controller", { hasText: "Fill" }).locator(".lil-slider").boundingBox();
  await page.mouse.move(slider.x + 0.9 * slider.width, slider.y + 5);
  await page.mouse.down();
  await page.mouse.move(slider.x + 0.5 * slider.width, slider.y + 5, { steps: 8 });
  await page.mouse.up();
  await expect.poll(() => studio.shapeCount()).toBeLessThan(50);
  await page.getByLabel("Gap", { exact: true }).focus();
  await page.keyboard.press("Control+z");
  await expect.poll(() => studio.shapeCount()).toBe(64);
  await page.keyboard.press("Control+Shift+z");
  await expect.poll(() => studio.shapeCount()).toBeLessThan(50);
  await page.getByLabel("Seed", { exact: true }).pressSequentially("rs");
  await expect.poll(() => studio.linked().seed).toMatch(/rs/);
});

test("Shuffle re-rolls only what is unlocked, and a variation is adopted by a click", async ({ studio, page }) => {
  await studio.openRecipe(block);
  const before = await studio.pixels();
  for (const side of ["form", "colour"]) await studio.press(`Lock ${side}`);
  await studio.press("Shuffle: new seed");
  await expect
    .poll(() => studio.linked())
    .toMatchObject({ seeds: { form: "0", color: "0" }, seed: expect.not.stringMatching(/^0$/) });
  await studio.finished();
  expect(meanDifference(await studio.pixels(), before)).toBe(0);
  await studio.press("Lock colour");
  await expect.poll(async () => meanDifference(await studio.pixels(), before)).toBeGreaterThan(3);

  await studio.press("Variations");
  await page.getByLabel("Strength").fill("1");
  await expect(page.locator(".card canvas.drawn")).toHaveCount(9);
  await studio.press("Variation 5");
  await expect.poll(() => studio.linked().objects[0].split.paint[0].palette.shift).toBeDefined();
  expect(studio.linked().objects[0].split.stop).toBe(0);
});

test("a clicked box and its branch can be edited, and the link keeps the edits @both", async ({ studio, page }) => {
  await studio.openRecipe(block);
  await page.mouse.click(300, 200);
  await expect(page.locator("#overlay path").first()).toHaveAttribute("d", /^M.*L/);
  for (const [action, shapes] of [
    ["Split", 65],
    ["Wider", 65],
    ["Wider", 65],
    ["Merge", 61],
    ["Hide", 60],
    ["Reset", 64],
  ]) {
    await studio.press(action);
    await expect.poll(() => studio.shapeCount()).toBe(shapes);
  }
  await studio.press("Re-roll");
  await page.getByLabel("Material of the branch").selectOption("gold");
  await expect
    .poll(() => studio.linked().objects[0].split.edits)
    .toEqual([{ path: expect.stringMatching(/^[01]{4}$/), reroll: 1, material: "gold" }]);
  await page.reload();
  await studio.finished();
  expect(studio.linked().materials.gold.type).toBe("metal");
});

test("a double click focuses on what is under it, and I gives an isometric view", async ({ studio, page }) => {
  await studio.openRecipe({
    ...block,
    camera: { ...block.camera, aperture: 0.1 },
    objects: [{ box: { min: [-2, -2, 0], max: [2, 2, 1] } }],
  });
  await page.mouse.dblclick(300, 200);
  await expect.poll(() => studio.linked().camera.focus).toBe(5);
  await page.keyboard.press("i");
  await expect
    .poll(() => studio.linked().camera)
    .toMatchObject({ projection: "orthographic", position: Array(3).fill(expect.closeTo(6 / Math.sqrt(3), 3)) });
});

test("a scene past the limit keeps the last good picture, and says which setting to ease", async ({ studio, page }) => {
  await studio.openRecipe(block);
  await studio.drop(
    "huge.json",
    JSON.stringify({ objects: [{ split: { stop: 0, fill: 1, minSize: 0, maxDepth: 40 } }] }),
  );
  await expect(page.getByRole("alert")).toContainText('"Depth"');
  expect(await studio.shapeCount()).toBe(64);
});
