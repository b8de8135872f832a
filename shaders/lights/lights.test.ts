import { describe, expect, test } from "vitest";
import { parseRecipe } from "../../src/recipe/parse.ts";
import { packPanorama } from "../../src/render/panorama.ts";
import { samplesLamps } from "../../src/render/lamps.ts";
import { buildScene } from "../../src/render/scene.ts";
import { skyUniforms } from "../../src/render/sky.ts";
import { chiSquare, expectAgreement } from "../../test/chi-square.ts";
import { BACKENDS, deviceFor } from "../../test/devices.ts";
import { mean, randomStream, times } from "../../test/random.ts";
import { attachmentsFor, blockMeans, errorsAgainst, renderRaw } from "../../test/render.ts";

const answerSample = "answer(0, vec4f(chosen.ray.direction, chosen.pdf));";
const glowing = (level) => ({ color: [0, 0, 0], emission: [level, level, level] });

test.each([
  ["with no facing", "vec3f(0)"],
  ["for a surface", "vec3f(0, 0.6, 0.8)"],
])("lamps of every shape are sampled by their own pdf %s", async (_, facing) => {
  // None hides another from the origin, so a direction's pdf is that of the lamp that it meets.
  const objects = [
    { box: { min: [1, 0.3, 0.4], max: [2, 1.5, 1.3] }, material: "dim" },
    { box: { min: [-2, -0.5, -0.5], max: [-1.2, 0.5, 0.5] }, material: "bright" },
    { sphere: { center: [0, 2, 0], radius: 0.8 }, material: "dim" },
    { cylinder: { center: [0, 0, 2], radius: 0.5 }, material: "bright" },
    { rounded: { min: [-0.5, -0.5, -2], max: [0.5, 0.5, -1.2], rounding: 1 }, material: "dim" },
    { box: { min: [-0.5, -1.2, -0.5], max: [0.5, -1.2, 0.5] }, material: "dim" },
    { box: { min: [50, 50, 50], max: [50.01, 50.01, 50.01] } },
  ];
  const { buffers } = await buildScene(
    await deviceFor("cpu"),
    parseRecipe({ materials: { dim: glowing(1), bright: glowing(3) }, objects }),
  );
  const header = `
    import package::lights::lamp_tree::{lampsPdf, sampleLamps};
    import package::math::ray::rayAlong;
    import package::traversal::departure::{NO_HINT, fromSpace};
    import package::queries::questions::firstHit;
    fn pdfOf(direction: vec3f) -> f32 {
      let ray = rayAlong(vec3f(0), direction);
      let leaf = firstHit(ray, fromSpace(NO_HINT), 1e30).leaf;
      if leaf == 0 { return 0; }
      return lampsPdf(leaf, ray, ${facing});
    }`;
  expectAgreement(
    await chiSquare({
      header,
      bind: buffers,
      sample: `let chosen = sampleLamps(vec3f(0), ${facing}, 0, random); ${answerSample}`,
      pdf: "pdfOf(direction)",
    }),
  );
});

test.each([
  [0, 2, false],
  [1, 2, true],
  [0, 0, true],
  [1, 1, true],
])("distant light %i, of %i suns and a panorama (%s), is sampled by its own pdf", async (index, count, hasPanorama) => {
  const random = randomStream(1);
  const picture = hasPanorama
    ? packPanorama({ width: 12, height: 6, rgb: new Float32Array(216).map(() => 5 * random.next() ** 4) })
    : undefined;
  const suns = [
    { size: 60, strength: 2 },
    { size: 40, azimuth: 120, elevation: -10 },
  ].slice(0, count);
  const header = `
    import package::lights::panorama::{panoramaPdf, placeInPanorama};
    import package::lights::sky::{sampleDistantLight, sky};
    import package::lights::sun::{isInSun, sunPdf};
    fn pdfOf(direction: vec3f) -> f32 {
      if ${index} == sky.sunCount { return panoramaPdf(placeInPanorama(direction), direction); }
      return select(0.0, sunPdf(sky.suns[${index}]), isInSun(sky.suns[${index}], direction));
    }`;
  const bind = {
    ...skyUniforms(parseRecipe({ sky: { suns, rotation: 70 } }).sky, picture),
    panoramaTable: (await deviceFor("cpu")).upload(picture?.bytes ?? new ArrayBuffer(8)),
  };
  const overrides = { HAS_PANORAMA: hasPanorama, HAS_SUNS: count > 0 };
  const result = await chiSquare({
    header,
    bind,
    overrides,
    sample: `let chosen = sampleDistantLight(${index}, vec3f(0), random.xy); ${answerSample}`,
    pdf: "pdfOf(direction)",
  });
  // Where a sun lies over the panorama, a sample reports only the pdf of the light that it came from.
  if (count > 0 && hasPanorama) expect(result.deviations).toBeLessThan(4);
  else expectAgreement(result);
});

describe.each(BACKENDS)("on the %s", (backend) => {
  const small = { width: 32, height: 24 };

  test("direct sampling on and off converge to the same picture", async () => {
    const random = randomStream(2);
    const materials = {
      lamp: { ...glowing(4), color: [0.5, 0.5, 0.5] },
      frost: { type: "glass", roughness: 0.5, tint: [0.9, 0.6, 0.3] },
      brass: { type: "metal", roughness: 0.4 },
      paint: { type: "plastic", roughness: 0.3 },
    };
    const split = {
      min: [-1, 0, -1],
      max: [1, 1, 1],
      maxDepth: 5,
      fill: 0.6,
      gap: 0.1,
      shapes: ["box", "sphere", "rounded", "cylinder"],
      paint: Object.keys(materials).map((material) => ({ material, chance: 0.25 })),
    };
    const objects = [
      { split },
      { floor: { level: 0 } },
      ...times(6, () => ({ sphere: { center: random.vector(1, 2), radius: 0.3 }, material: "lamp" })),
    ];
    const recipe = { camera: { position: [-2, 2, 3] }, fog: { density: 0.1 }, materials, objects };
    const parsed = parseRecipe(recipe);
    expect(samplesLamps({ recipe: parsed, scene: await buildScene(await deviceFor("cpu"), parsed) }, small)).toBe(true);
    const samples = backend === "cpu" ? 2048 : 1024;
    const off = await renderRaw("cpu", recipe, { ...small, samples: 4096, features: { HAS_LAMPS: false } });
    const { brightness, structure } = errorsAgainst(await renderRaw(backend, recipe, { ...small, samples }), {
      ...small,
      block: 4,
      mean: blockMeans(off, small.width, 4),
    });
    expect(brightness).toBeLessThan(0.01);
    expect(structure).toBeLessThan(0.01);
  });

  test.each([
    ["a plain gradient", { type: "gradient", color: [1, 1, 1], ground: [1, 1, 1] }, undefined],
    [
      "an even panorama",
      { rotation: 33 },
      () => packPanorama({ width: 8, height: 4, rgb: new Float32Array(96).fill(1) }),
    ],
  ])("%s is a furnace", async (_, sky, panorama) => {
    const recipe = {
      sky,
      materials: { white: { color: [1, 1, 1] } },
      objects: [{ split: { maxDepth: 5, gap: 0.1 }, material: "white" }],
    };
    expect(
      mean(await renderRaw(backend, recipe, { ...small, samples: 64, attachments: { panorama: panorama?.() } })),
    ).toBeCloseTo(1, 2);
  });

  test("a panorama's sun far past 65,504 stays finite, and lights a floor as its sum says", async () => {
    const rgb = new Float32Array(3 * 256 * 128).fill(4e6, 3 * (32 * 256 + 100), 3 * (32 * 256 + 101));
    const angle = (32.5 / 128) * Math.PI;
    const irradiance = 4e6 * Math.sin(angle) * Math.cos(angle) * (Math.PI / 128) ** 2;
    const recipe = { camera: { position: [0, 2, 0.1] }, objects: [{ floor: {} }] };
    const radiance = await renderRaw(backend, recipe, {
      ...small,
      samples: 16,
      attachments: { panorama: packPanorama({ width: 256, height: 128, rgb }) },
    });
    expect(mean(radiance) / ((0.8 / Math.PI) * irradiance)).toBeCloseTo(1, 2);
  });

  test("suns and a panorama light a floor as their sum says, though a wall shades it from the brightest", async () => {
    const suns = [
      { azimuth: 0, elevation: 30, strength: 2, color: [1, 0, 0] },
      { azimuth: 180, elevation: 5, strength: 90, color: [1, 1, 1] },
      { azimuth: 90, elevation: 60, strength: 3, color: [0, 1, 0] },
      { azimuth: 0, elevation: -20, strength: 50, color: [1, 1, 1] },
    ];
    const recipe = {
      camera: { position: [0, 2, 0.1], fov: 2 },
      sky: { suns },
      materials: { black: { color: [0, 0, 0] } },
      objects: [{ floor: { level: 0 } }, { box: { min: [-2, 0, -20.1], max: [2, 4, -20] }, material: "black" }],
    };
    const panorama = packPanorama({ width: 8, height: 4, rgb: new Float32Array(96).map((_, at) => at % 3 === 2) });
    const radiance = await renderRaw(backend, recipe, { ...small, samples: 64, attachments: { panorama } });
    [1 / Math.PI, (3 * Math.sin(Math.PI / 3)) / Math.PI, 1].forEach((light, channel) =>
      expect(mean(radiance.filter((_, at) => at % 3 === channel)) / (0.8 * light)).toBeCloseTo(1, 2),
    );
  });

  test("a panoramic camera gives a panorama back", async () => {
    const recipe = { camera: { projection: "panorama", position: [0, 0, 1] }, sky: { panorama: "two-lights.exr" } };
    const { panorama } = await attachmentsFor(recipe);
    const blocks = blockMeans(
      await renderRaw(backend, recipe, { width: 64, height: 32, samples: 16, attachments: { panorama } }),
      64,
      2,
    );
    const brightest = blocks.indexOf(Math.max(...blocks)) / 3;
    expect([2 * (brightest % 32), 2 * Math.floor(brightest / 32)]).toEqual([44, 8]);
  });

  test("daylight is blue overhead, and brightest toward the sun", async () => {
    const seen = async (target) =>
      blockMeans(
        await renderRaw(
          backend,
          {
            camera: { position: [0, 0, 0], target, fov: 5 },
            sky: { type: "daylight", suns: [{ azimuth: 0, elevation: 30 }] },
          },
          { width: 4, height: 4, samples: 1 },
        ),
        4,
        4,
      );
    const [overhead, near, away] = [await seen([0, 1, 0]), await seen([0, 1, 1]), await seen([0, 1, -1])];
    expect(overhead[2]).toBeGreaterThan(1.8 * overhead[0]);
    expect(near[1]).toBeGreaterThan(2 * away[1]);
  });

  test("a backdrop hides the sky from the camera, but not from the scene", async () => {
    const recipe = {
      camera: { position: [0, 0, 5] },
      sky: { color: [1, 1, 1], backdrop: "color", backdropColor: [0, 0, 0.5] },
      objects: [{ box: {} }],
    };
    const radiance = await renderRaw(backend, recipe, { ...small, samples: 4 });
    expect(radiance.slice(0, 3)).toEqual([0, 0, 0.5]);
    expect(radiance[3 * (12 * 32 + 16)]).toBeCloseTo(0.8, 5);
  });
});
