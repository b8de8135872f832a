import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { meanDifference, test } from "./studio.ts";

const triangle = {
  camera: { position: [0, 0, 6] },
  sky: { color: [1, 1, 1] },
  objects: [
    {
      ifs: {
        flat: true,
        maxDepth: 3,
        maps: [
          [-0.5, -0.5, 0],
          [0.5, -0.5, 0],
          [0, 0.5, 0],
        ].map((offset) => ({ scale: 0.5, offset })),
      },
    },
  ],
};

async function drag(page, name, x, y) {
  const box = await page.getByRole("button", { name }).boundingBox();
  const [left, top] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(left, top);
  await page.mouse.down();
  await page.mouse.move(left + x, top + y, { steps: 4 });
  await page.mouse.up();
}

test("a fractal is picked, and its maps are dragged, typed, copied and undone @both", async ({ studio, page }) => {
  await page.setViewportSize({ width: 1000, height: 480 });
  await studio.openRecipe(triangle);
  expect(await studio.shapeCount()).toBe(27);
  const before = await studio.pixels();
  await studio.view.click({ position: { x: 400, y: 340 } });
  await page.locator("#selection").getByRole("button", { name: "Edit maps" }).click();
  await expect(page.getByLabel("Place X")).toHaveValue("-0.5");
  await studio.view.click({ position: { x: 500, y: 140 } });
  await expect(page.getByLabel("Place Y")).toHaveValue("0.5");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  // A unit is 240 / (5.95 tan 20°) = 111 pixels, and the grid's step is a twelfth.
  await studio.press("Snap");
  await drag(page, "Handle for X", -57, 20);
  await expect(page.getByLabel("Place X")).toHaveValue("-0.5");
  await expect(page.getByLabel("Place Y")).toHaveValue("0.5");
  await expect.poll(async () => meanDifference(await studio.pixels(), before)).toBeGreaterThan(0.3);
  await studio.press("Scale");
  await drag(page, "Handle for Y", 0, 28);
  await expect(page.getByLabel("Size Y")).toHaveValue("0.25");
  await studio.press("Rotate");
  await drag(page, "Handle for Z", -20, -20);
  await expect(page.getByLabel("Turn Z")).toHaveValue("30");
  await studio.set("Turn Z", 90);
  await expect.poll(() => studio.linked().objects[0].ifs.maps[2]).toMatchObject({ x: [0, -0.25, 0], y: [0.5, 0, 0] });

  await studio.press("Copy");
  await expect.poll(() => studio.shapeCount()).toBe(64);
  await studio.press("Delete");
  await expect.poll(() => studio.shapeCount()).toBe(27);
  for (let step = 0; step < 6; step++) await studio.press("Undo");
  await expect.poll(async () => meanDifference(await studio.pixels(), before)).toBe(0);
  await studio.press("Done");
  await expect(page.locator(".handle")).toHaveCount(0);
});

test("a dropped .ifs file offers its entries, and says which has no attractor", async ({ studio, page }) => {
  await studio.openRecipe({});
  await studio.drop("awkward.ifs", readFileSync("test/data/ifs/awkward.ifs"));
  await expect(page.getByRole("button", { name: "runaway" })).toContainText("no attractor: map 1");
  await page.getByLabel("Find by name").fill("NOW");
  await expect(page.locator(".card")).toHaveCount(1);
  await page.getByRole("button", { name: "noweights" }).click();
  await expect.poll(() => studio.shapeCount()).toBe(4 ** 7 + 1);

  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "<b>dust</b> {\n .25 0 0 .25 0 0\n .25 0 0 .25 1 1\n}");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await expect.poll(() => studio.shapeCount()).toBe(2 ** 4 + 1);
  await studio.drop("bad.ifs", "bad {\n\n 1 2 3\n}");
  await expect(page.getByRole("alert")).toContainText("Line 3");
});
