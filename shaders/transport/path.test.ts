import { describe, expect, test } from "vitest";
import { BACKENDS, isFull } from "../../test/devices.ts";
import { mean } from "../../test/random.ts";
import { blockMeans, errorsAgainst, readData, renderRaw } from "../../test/render.ts";

const small = { width: 48, height: 32 };

describe.each(BACKENDS)("on the %s", (backend) => {
  test.each([
    ["glow", 64],
    ["daylight", 16],
    ["embers", 256],
    ["glass", 32],
    ["room", 128],
    ["furnace", 16],
    ["rough-metal", 32],
    ["fog", 96],
    ["panorama", 16],
    ["lens", 32],
  ])("%s matches Blender Cycles", async (name, samples) => {
    const truth = readData(`reference/${name}.expected`);
    const radiance = await renderRaw(backend, readData(`reference/${name}`), {
      ...truth,
      samples: isFull ? 1024 : samples,
    });
    const { brightness, structure } = errorsAgainst(radiance, truth);
    expect(brightness).toBeLessThanOrEqual(0.015);
    expect(structure).toBeLessThanOrEqual(0.012);
  });

  test.each([
    ["empty", 0.25],
    ["matched-ior", 1],
    ["sealed-room", 0],
    ["straight-down", 2],
  ])("every pixel of %s is %d", async (name, value) => {
    expect(
      new Set(await renderRaw(backend, readData(`recipes/${name}`), { ...small, samples: isFull ? 256 : 16 })),
    ).toEqual(new Set([value]));
  });

  test.each(["glass-on-floor", "far-from-origin"])("%s loses no light, and has no dark patch", async (name) => {
    const radiance = await renderRaw(backend, readData(`recipes/${name}`), { ...small, samples: 64 });
    expect(Math.abs(mean(radiance) - 1)).toBeLessThan(0.01);
    expect(Math.min(...blockMeans(radiance, small.width, 4))).toBeGreaterThan(0.93);
  });

  test.each([0.1, 5, 90])("a sun %d degrees wide gives a floor the irradiance that it states", async (size) => {
    const recipe = {
      camera: { position: [0, 2, 0.1] },
      sky: {
        suns: [
          { elevation: 60, strength: 2, size },
          { elevation: 90, strength: 1 },
        ],
      },
      materials: { floor: { color: [0.5, 0.5, 0.5] } },
      objects: [{ box: { min: [-9, -1, -9], max: [9, 0, 9] }, material: "floor" }],
    };
    expect(
      mean(await renderRaw(backend, recipe, { ...small, samples: 16 })) /
        ((0.5 / Math.PI) * (2 * Math.sin(Math.PI / 3) + 1)),
    ).toBeCloseTo(1, 2);
  });

  test("a room seen from inside one box is lit as a furnace", async () => {
    const recipe = {
      camera: { position: [0.1, 0.2, 0.3] },
      materials: { wall: { color: [0.9, 0.9, 0.9], emission: [0.1, 0.1, 0.1] } },
      objects: [{ box: {}, material: "wall" }],
    };
    expect(mean(await renderRaw(backend, recipe, { ...small, samples: 32 }))).toBeCloseTo(1, 2);
  });

  test("the limit on bounces counts scatterings", async () => {
    const radiance = await renderRaw(
      backend,
      { ...readData("reference/furnace"), render: { bounces: 2 } },
      { ...small, samples: 32 },
    );
    expect(mean(radiance)).toBeCloseTo(0.5 + 0.25 + 0.125, 2);
  });
});
