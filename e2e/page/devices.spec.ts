/** Faults of devices, put into a real browser. */
import { expect } from "@playwright/test";
import { encodeLink, parseRecipe } from "../../build/kerf/index.js";
import { meanDifference, test } from "./studio.ts";

const scene = { sky: { color: [1, 0.8, 0.6] }, objects: [{ split: { maxDepth: 6 } }], render: { samples: 4 } };
const blueSky = { sky: { color: [0, 0, 2] }, finish: { toneMap: "none", denoise: false }, render: { samples: 1 } };

/** Runs in the engine's worker. The software adapter poses as hardware, so that the page chooses it by itself. */
function sabotage(fault) {
  const wrap = ({ prototype }, name, change) => {
    const original = prototype[name];
    prototype[name] = function (...args) {
      return change(this, args, () => original.apply(this, args));
    };
  };
  const never = () => new Promise(() => {});
  Object.defineProperty(GPUAdapterInfo.prototype, "isFallbackAdapter", { value: false });
  let waits = 0;
  const faults = {
    "is lost once": () =>
      wrap(GPUDevice, "createBindGroup", (device, _, go) => (++waits === 3 && device.destroy(), go())),
    "is lost again and again": () => wrap(GPUDevice, "createBindGroup", (device, _, go) => (device.destroy(), go())),
    "cannot allocate": () =>
      wrap(GPUDevice, "createBuffer", (_, [given], go) => (/plane/.test(given.label) && (given.size = 2 ** 40), go())),
    "will not compile": () => wrap(GPUDevice, "createShaderModule", (_, [given], go) => ((given.code += "?"), go())),
    hangs: () => wrap(GPUQueue, "onSubmittedWorkDone", never),
    "draws nothing": () => wrap(GPUComputePassEncoder, "dispatchWorkgroups", () => {}),
    "never answers": () => wrap(GPU, "requestAdapter", never),
    "has only the compatibility level": () =>
      wrap(GPU, "requestAdapter", async (_, [given], go) => (given.featureLevel === "compatibility" ? go() : null)),
    "has only the default limits": () =>
      wrap(GPUAdapter, "requestDevice", (_, [given], go) => (delete given.requiredLimits, go())),
  };
  faults[fault]();
}

for (const [fault, backend, notice] of [
  ["is lost once", "webgpu", /^The GPU was lost. Kerf has started it again.Dismiss$/],
  ["is lost again and again", "cpu", /^The GPU was lost. Kerf is using the CPU/],
  ["cannot allocate", "cpu", /^WebGPU failed: .* Kerf is using the CPU/],
  ["will not compile", "cpu", /^WebGPU failed: .* Kerf is using the CPU/],
  ["hangs", "cpu", /^The GPU did not answer in 15 seconds. Kerf is using the CPU/],
  ["draws nothing", "cpu", /^The GPU draws nothing. Kerf is using the CPU/],
  ["never answers", "cpu", /^$/],
  ["has only the compatibility level", "webgpu", /^$/],
]) {
  test(`a GPU that ${fault} still gives the picture @webgpu`, async ({ studio, page }) => {
    await page.setViewportSize({ width: 400, height: 400 });
    await page.goto(`${studio.site}?backend=cpu`);
    await studio.samplesReach(1);
    await studio.drop("scene.json", JSON.stringify(scene));
    await studio.finished();
    const [right, link] = [await studio.pixels(), page.url().replace("&backend=cpu", "")];

    await studio.inject(sabotage, fault);
    await page.goto(link);
    await studio.finished();
    await expect(studio.view).toHaveAttribute("data-backend", backend);
    await expect(page.getByRole("alert")).toHaveText(notice);
    expect(meanDifference(await studio.pixels(), right)).toBeLessThan(0.5);
    expect(page.url()).toBe(link);
  });
}

test("a worker that dies is replaced, and the picture is the same to the bit", async ({ studio, page }) => {
  await studio.openRecipe(scene);
  const right = await studio.pixels();
  await studio.set("Seed", "another");
  await studio.finished();
  const lanes = page.workers().filter((worker) => worker !== studio.engine);
  await lanes[0].evaluate(() => {
    self.postMessage = () =>
      setTimeout(() => {
        throw new Error("died");
      });
  });
  page.removeAllListeners("pageerror");
  const replacing = page.waitForEvent("worker");
  await studio.press("Undo");
  await replacing;
  await expect.poll(async () => (await studio.pixels()).equals(right)).toBe(true);
  await expect(page.getByRole("alert")).toHaveText("");
});

test.describe(() => {
  test.use({ viewport: { width: 3840, height: 2160 }, deviceScaleFactor: 3.5 });

  test("a 4K window at pixel ratio 3.5 stays within the default limits @both", async ({ studio, page }) => {
    if (studio.backend === "webgpu") await studio.inject(sabotage, "has only the default limits");
    await studio.open(encodeLink(parseRecipe(blueSky)));
    await studio.finished();
    await expect(studio.view).toHaveAttribute("data-backend", studio.backend);
    await expect(page.getByRole("alert")).toHaveText("");
    const corner = (canvas) => [
      ...canvas.getContext("2d").getImageData(canvas.width - 1, canvas.height - 1, 1, 1).data,
    ];
    expect(await studio.view.evaluate(corner)).toEqual([0, 0, 255, 255]);
  });
});

test("a view that is resized in mid-render, to nothing too, ends as one that was not @both", async ({
  studio,
  page,
}) => {
  await studio.openRecipe(scene);
  const right = await studio.pixels();
  await page.reload();
  for (const width of ["0", "1px", "300px", "0", "123px", ""]) {
    await studio.view.evaluate((canvas, next) => (canvas.style.width = next), width);
    await page.waitForTimeout(60);
  }
  await expect.poll(async () => (await studio.pixels()).equals(right)).toBe(true);
  await expect(page.getByRole("alert")).toHaveText("");
});

test("a view that is finished or hidden gives the device no work @both", async ({ studio, page }) => {
  await studio.inject(() => {
    self.calls = 0;
    for (const [{ prototype }, name] of [
      [Worker, "postMessage"],
      [GPUQueue, "submit"],
    ]) {
      const original = prototype[name];
      prototype[name] = function (...args) {
        self.calls++;
        return original.apply(this, args);
      };
    }
  });
  async function callsInASecond() {
    await studio.engine.evaluate(() => (self.calls = 0));
    await page.waitForTimeout(1000);
    return studio.engine.evaluate(() => self.calls);
  }
  const hide = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);

  await studio.openRecipe(scene);
  expect(await callsInASecond()).toBe(0);
  await studio.drop("long.json", JSON.stringify({ ...scene, render: { samples: 1e6 } }));
  await expect.poll(callsInASecond).toBeGreaterThan(0);
  await hide(true);
  await expect.poll(callsInASecond).toBe(0);
  await hide(false);
  await expect.poll(callsInASecond).toBeGreaterThan(0);
});

test("a GPU that is lost under a finished picture is started again for the next use @webgpu", async ({
  studio,
  page,
}) => {
  await studio.inject(() => {
    const create = GPUDevice.prototype.createBuffer;
    GPUDevice.prototype.createBuffer = function (...args) {
      return create.apply((self.device = this), args);
    };
  });
  await studio.openRecipe(scene);
  await studio.engine.evaluate(() => self.device.destroy());
  await page.keyboard.press("b");
  await expect(page.locator("#selection")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("started it again");
});

test("a scene that the CPU fails on does not stop the next one", async ({ studio, page }) => {
  await studio.openRecipe(scene);
  const right = await studio.pixels();
  await studio.engine.evaluate(() => {
    const original = createImageBitmap;
    self.createImageBitmap = () => ((self.createImageBitmap = original), Promise.reject(new RangeError("No memory")));
  });
  await studio.set("Seed", "huge");
  await expect(page.getByRole("alert")).toContainText("No memory");
  await studio.set("Seed", "small");
  await expect.poll(async () => (await studio.pixels()).equals(right)).toBe(false);
});
