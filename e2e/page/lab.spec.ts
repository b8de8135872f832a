import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { test } from "./studio.ts";

/** Eight boxes that fill a cube of side 2, seen square on from 5 away. */
const cube = {
  camera: { position: [0.5, 0.5, 6], target: [0.5, 0.5, 0] },
  sky: { color: [1, 1, 1] },
  objects: [{ split: { min: [-1, -1, -1], max: [1, 1, 1], stop: 0, fill: 1, gap: 0, minSize: 0, maxDepth: 3 } }],
};

test("the lab maps, draws, replays and probes the tree of the scene on screen @both", async ({ studio, page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await studio.openRecipe(cube);
  expect(fetched.filter((url) => /\/lab-/.test(url))).toEqual([]);
  await studio.press("Lab");
  const readout = page.locator(".readout");
  const meanTests = async () => parseFloat(await readout.textContent());
  await expect(readout).toContainText("box tests a pixel");
  await expect(page.getByRole("img", { name: "Legend" })).toBeVisible();
  expect(fetched.some((url) => /\/lab-/.test(url))).toBe(true);
  expect(await meanTests()).toBeLessThan(8);
  await page.getByLabel("Tree", { exact: true }).selectOption("Test everything");
  await expect.poll(meanTests).toBeGreaterThanOrEqual(8);

  await page.getByLabel("Tree", { exact: true }).selectOption("Split tree");
  await studio.press("Boxes");
  await expect(readout).toHaveText("Level 3 of 3 has 8 nodes.");
  await studio.press("Previous level");
  await expect(readout).toHaveText("Level 2 of 3 has 4 nodes.");
  expect((await page.locator("#overlay .thin").first().getAttribute("d")).match(/M/g)).toHaveLength(4 * 12);

  await studio.press("Ray");
  await expect(readout).toContainText("Test 1:");
  await page.getByRole("slider", { name: "Step" }).press("End");
  await expect(readout).toContainText("the ray hits at 5.00");
  await studio.view.click({ position: { x: 10, y: 10 } });
  await expect(readout).toContainText("Test 1:");
  await page.getByRole("slider", { name: "Step" }).press("End");
  await expect(readout).toHaveText("Done after 2 box tests: the ray hits nothing.");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  // The point starts half the cube's diagonal to the left of its middle.
  await studio.press("Point");
  await expect(readout).toContainText(`The nearest surface is ${(Math.sqrt(3) - 1).toPrecision(3)} away`);
  await page.getByRole("button", { name: "Probe point" }).press("ArrowLeft");
  await expect(readout).toContainText("The nearest surface is 0.7");
  await expect(readout).not.toContainText("0.732");

  await studio.press("Segment");
  await expect(readout).toContainText("Blocked");
  await page.getByRole("button", { name: "End of the segment" }).hover();
  await page.mouse.down();
  await page.mouse.move(30, 300, { steps: 3 });
  await page.mouse.up();
  await expect(readout).toHaveText("Nothing lies between them.");

  await studio.press("Lab");
  await expect(page.locator("#overlay path, .handle, #heat")).toHaveCount(0);
});

test("the lab compares all variants in a table and a chart", async ({ studio, page }) => {
  await studio.openRecipe(cube);
  await page.keyboard.press("t");
  await studio.press("Compare");
  await expect(page.locator(".bar")).toHaveCount(15);
  const cells = (name) => page.getByRole("row", { name }).first().getByRole("cell").allTextContents();
  expect((await cells(/^Split tree/)).slice(1, 3)).toEqual(["15", "960"]);
  await studio.press("Nodes");
  expect(
    await page
      .getByRole("row", { name: /^Test everything/ })
      .locator(".bar")
      .getAttribute("style"),
  ).toBe("width: 60%;");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
