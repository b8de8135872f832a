import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { test } from "./studio.ts";

const scene = {
  sky: { color: "gray", suns: [{}] },
  materials: { stone: {} },
  objects: [
    {
      split: { maxDepth: 6, outlines: [{}], height: {}, paint: [{ palette: { swatches: ["red"] } }] },
      material: "stone",
    },
    { scatter: {} },
  ],
};

async function seriousFindings(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

test("every control has a tooltip, and axe finds nothing serious in the panel or the sheets", async ({
  studio,
  page,
}) => {
  await studio.openRecipe(scene);
  const closed = page.locator('.lil-title[aria-expanded="false"]');
  while (await closed.count()) await closed.first().dispatchEvent("click");
  await expect(page.locator(".lil-transition")).toHaveCount(0);
  await page.keyboard.press("b");
  await expect(page.locator("#selection")).toBeVisible();
  const controls = page.locator("#panel :is(input, select, button):visible, #selection :is(select, button)");
  expect(await controls.count()).toBeGreaterThan(150);
  expect(
    await controls.evaluateAll((all) =>
      all.filter((control) => !control.closest("[title]")).map((control) => control.outerHTML),
    ),
  ).toEqual([]);
  expect(await seriousFindings(page)).toEqual([]);

  for (const key of ["p", "v", "g", "?"]) {
    await page.keyboard.press(key);
    await expect(page.getByRole("dialog")).toBeVisible();
    expect(await seriousFindings(page)).toEqual([]);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
});

test("only the settings that apply are shown, and the keyboard alone reaches and changes them", async ({
  studio,
  page,
}) => {
  await studio.openRecipe(scene);
  async function tabTo(target) {
    for (
      let presses = 0;
      presses < 60 && !(await target.evaluate((element) => element === document.activeElement));
      presses++
    )
      await page.keyboard.press("Tab");
    await expect(target).toBeFocused();
  }
  await tabTo(page.getByLabel("Split threshold"));
  await page.keyboard.press("ArrowUp");
  await expect.poll(() => studio.linked().objects[0].split.stop).toBe(0.101);

  await tabTo(page.getByRole("button", { name: "Camera" }));
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Blades")).toHaveCount(0);
  await tabTo(page.getByLabel("Aperture"));
  await page.keyboard.press("ArrowUp");
  await expect(page.getByLabel("Blades")).toBeVisible();
  await expect(page.getByLabel("Aperture")).toBeFocused();
});

test("objects, coats and slices are added from the panel", async ({ studio, page }) => {
  await studio.openRecipe(scene);
  for (const folder of ["Form", "Cuts", "Colour", "Objects"]) await studio.openFolder(folder);
  await studio.set("Slices", "2, 3 5");
  await studio.press("+ glass cells");
  await studio.press("+ Floor");
  await expect
    .poll(() => studio.linked().objects)
    .toMatchObject([{ split: { slices: [2, 3, 5], paint: [{ material: "glass" }, {}] } }, {}, { floor: {} }]);
  await studio.set("Slices", "2, 9");
  await expect(page.getByRole("alert")).toContainText("between 2 and 8");
  await expect(page.getByLabel("Slices", { exact: true })).toHaveValue("2, 3, 5");
});
