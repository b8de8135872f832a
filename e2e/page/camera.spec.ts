import { expect } from "@playwright/test";
import { test } from "./studio.ts";

function cameraOf(studio) {
  const { position, target } = studio.linked().camera;
  const offset = position.map((value, axis) => value - target[axis]);
  return { target, distance: Math.hypot(...offset), azimuth: (Math.atan2(offset[0], offset[2]) * 180) / Math.PI };
}

test("the mouse orbits, pans and zooms", async ({ studio, page }) => {
  await studio.open();
  await studio.samplesReach(1);
  const start = cameraOf(studio);
  async function drag(button) {
    await page.mouse.move(200, 200);
    await page.mouse.down({ button });
    await page.mouse.move(100, 200, { steps: 4 });
    await page.mouse.up({ button });
  }

  await drag("left");
  await expect.poll(() => cameraOf(studio).azimuth).toBeCloseTo(start.azimuth + 30, 1);
  expect(cameraOf(studio).target).toEqual(start.target);
  await drag("right");
  await expect.poll(() => cameraOf(studio).target).not.toEqual(start.target);
  expect(cameraOf(studio).distance).toBeCloseTo(start.distance, 2);
  await page.mouse.wheel(0, -300);
  await expect.poll(() => cameraOf(studio).distance).toBeLessThan(0.8 * start.distance);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true });

  test("the panel lies below the picture, one finger orbits, and two zoom", async ({ studio, page, context }) => {
    await studio.open();
    await studio.samplesReach(1);
    const [view, panel] = [await studio.view.boundingBox(), await page.locator("#panel").boundingBox()];
    expect(panel.y).toBeGreaterThanOrEqual(view.y + view.height - 1);

    const start = cameraOf(studio);
    const session = await context.newCDPSession(page);
    async function touch(from, to) {
      for (const [type, xs] of [
        ["touchStart", from],
        ["touchMove", to],
        ["touchEnd", []],
      ]) {
        await session.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x, id) => ({ x, y: 200, id })) });
      }
    }
    await touch([200], [100]);
    await expect.poll(() => cameraOf(studio).azimuth).toBeCloseTo(start.azimuth + 30, 1);
    await touch([150, 250], [100, 300]);
    await expect.poll(() => cameraOf(studio).distance).toBeCloseTo(start.distance / 2, 2);
  });
});
