import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { nextFileChooser, meanDifference, Studio, test } from "./studio.ts";

const scene = {
  seed: "<b>one</b>",
  sky: { color: [1, 1, 1] },
  materials: { "<i>paint</i>": {} },
  objects: [{ split: { maxDepth: 6 }, material: "<i>paint</i>" }],
};
const DUSK = ["#1b2a41", "#32788c", "#f0c86e", "#e66e46", "#961e3c"];

test("a downloaded picture reopens its scene when dropped, and a bad file changes nothing", async ({
  studio,
  page,
}) => {
  await studio.openRecipe(scene);
  const { bytes } = await studio.download("Download PNG");
  await studio.press("Shuffle: new seed");
  await expect.poll(() => studio.linked().seed).not.toBe(scene.seed);
  await studio.drop("picture.png", bytes);
  await expect.poll(() => studio.linked().seed).toBe(scene.seed);

  await studio.drop("<u>.json", readFileSync("test/data/recipes/bad-key.json"));
  await expect(page.getByRole("alert")).toContainText(
    '<u>.json: objects[0].split.treshold is not a setting. Did you mean "stop"?',
  );
  for (const folder of ["Colour", "Materials", "<i>paint</i>"]) await studio.openFolder(folder);
  await expect(page.locator("b, i, u")).toHaveCount(0);
  expect(studio.linked().seed).toBe(scene.seed);
});

test("a palette is taken by drop and by paste", async ({ studio, page }) => {
  await studio.openRecipe(scene);
  const swatches = () => studio.linked().objects[0].split.paint?.[0].palette.swatches;
  await studio.drop("dusk.gpl", readFileSync("test/data/palettes/dusk.gpl"));
  await expect.poll(swatches).toEqual(DUSK);
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "https://coolors.co/112233-445566");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect.poll(swatches).toEqual(["#112233", "#445566"]);
});

test("a panorama lights the scene; its link says what it cannot carry, and names it on opening @both", async ({
  studio,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const panorama = readFileSync("test/data/reference/two-lights.exr");
  await studio.openRecipe(scene);
  const plain = await studio.pixels();
  await studio.drop("two-lights.exr", panorama);
  await expect.poll(async () => meanDifference(await studio.pixels(), plain)).toBeGreaterThan(20);
  await studio.finished();
  const lit = await studio.pixels();
  await studio.press("Copy link");
  await expect(page.getByRole("alert")).toContainText("cannot carry two-lights.exr");

  await page.reload();
  await expect(page.getByRole("alert")).toContainText("This scene needs two-lights.exr");
  await studio.drop("two-lights.exr", panorama);
  await expect.poll(async () => meanDifference(await studio.pixels(), lit)).toBe(0);
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("a dropped font redraws the glyphs without tracing again", async ({ studio }) => {
  await studio.openRecipe({ ...scene, finish: { glyphs: { mode: "mono", rows: 16 } } });
  const before = await studio.pixels();
  await studio.view.evaluate((canvas) =>
    new MutationObserver(() => (window.seen = [...(window.seen ?? []), canvas.dataset.samples])).observe(canvas, {
      attributeFilter: ["data-samples"],
    }),
  );
  await studio.drop(
    "thin.woff",
    readFileSync("node_modules/@fontsource/jetbrains-mono/files/jetbrains-mono-latin-100-italic.woff"),
  );
  await expect.poll(async () => meanDifference(await studio.pixels(), before)).toBeGreaterThan(5);
  expect(new Set(await studio.page.evaluate(() => window.seen))).toEqual(new Set(["2"]));
});

test("stars from two tabs are both kept, and the gallery survives export and import", async ({
  studio,
  page,
  context,
  browser,
}) => {
  const other = new Studio(await context.newPage(), studio.site, studio.backend);
  for (const [tab, seed] of [
    [studio, "a"],
    [other, "b"],
  ])
    await tab.openRecipe({ ...scene, seed });
  for (const tab of [studio, other]) {
    await tab.press("Star");
    await expect(tab.page.getByRole("button", { name: "Star" })).toHaveAttribute("aria-pressed", "true");
  }
  await other.page.close();
  await studio.press("Gallery");
  await expect(page.locator(".card canvas.drawn")).toHaveCount(2);
  await studio.press("Remove Scene 1");
  await expect(page.locator(".card")).toHaveCount(1);
  await studio.press("Put it back");
  await expect(page.locator(".card")).toHaveCount(2);
  const { name, bytes } = await studio.download("Export");

  const friend = new Studio(await browser.newPage(), studio.site, studio.backend);
  const choosing = nextFileChooser(friend.page);
  await friend.openRecipe(scene);
  await friend.press("Gallery");
  await friend.press("Import");
  await (await choosing).setFiles({ name, mimeType: "application/json", buffer: bytes });
  await friend.press("Scene 1");
  await expect.poll(() => friend.linked().seed).toBe("b");
  await friend.page.close();
});
