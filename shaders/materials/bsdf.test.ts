import { describe, expect, test } from "vitest";
import { parseRecipe } from "../../src/recipe/parse.ts";
import { buildScene } from "../../src/render/scene.ts";
import { chiSquare, expectAgreement } from "../../test/chi-square.ts";
import { BACKENDS, deviceFor } from "../../test/devices.ts";
import { mean } from "../../test/random.ts";
import { blockMeans, renderRaw } from "../../test/render.ts";

const header = `
  import package::materials::bsdf::{respond, scatter};
  import package::materials::material::Incidence;
  import package::math::vector::frameAround;
  import package::sampling::warp::onHemisphere;
  struct View { outgoing: vec3f, isInside: u32 }
  @group(0) @binding(29) var<uniform> view: View;
  fn incidence() -> Incidence { return Incidence(view.outgoing, frameAround(vec3f(0, 0, 1)), view.isInside != 0); }`;

async function materialShader(material, degrees, isInside) {
  const { buffers } = await buildScene(
    await deviceFor("cpu"),
    parseRecipe({ materials: { material }, objects: [{ box: {}, material: "material" }] }),
  );
  const angle = (degrees * Math.PI) / 180;
  return {
    header,
    bind: {
      ...buffers,
      view: { outgoing: [0.6 * Math.sin(angle), 0.8 * Math.sin(angle), Math.cos(angle)], isInside: Number(isInside) },
    },
    sample:
      "let chosen = scatter(0, incidence(), random, onHemisphere(random.xy)); answer(0, vec4f(chosen.direction, chosen.pdf));",
    pdf: "respond(0, incidence(), direction).pdf",
  };
}

const materials = [
  [{ type: "diffuse" }, false],
  [{ type: "metal", roughness: 0.5 }, false],
  [{ type: "metal", roughness: 1 }, false],
  [{ type: "plastic", roughness: 0.5, color: [0.3, 0.1, 0.1] }, false],
  [{ type: "glass", roughness: 0.7 }, false],
  [{ type: "glass", roughness: 0.7 }, true],
];

test.each(materials.flatMap((each) => [25, 75].map((degrees) => [...each, degrees])))(
  "%j, inside %s, at %i degrees, samples its own pdf",
  async (material, isInside, degrees) => {
    expectAgreement(await chiSquare(await materialShader(material, degrees, isInside)));
  },
);

test("the chi-square test can tell a pdf that is a little off", async () => {
  const shader = await materialShader({ type: "diffuse" }, 0, false);
  expect(
    (await chiSquare({ ...shader, pdf: "pow(max(direction.z, 0), 1.2) * 2.2 / 6.2831853" })).deviations,
  ).toBeGreaterThan(4);
});

test.each([-0.5, 0, 0.7])("fog of forwardness %d samples its own pdf", async (forwardness) => {
  const shader = {
    header: "import package::materials::fog::{respondFog, scatterFog};",
    bind: { fog: { forwardness } },
    sample: "let chosen = scatterFog(vec3f(0.6, 0, 0.8), random.xy); answer(0, vec4f(chosen.direction, chosen.pdf));",
    pdf: "respondFog(vec3f(0.6, 0, 0.8), direction).pdf",
  };
  expectAgreement(await chiSquare(shader));
});

const size = { width: 24, height: 24 };

describe.each(BACKENDS)("on the %s", (backend) => {
  const white = (type, roughness) => ({ type, roughness, color: [1, 1, 1] });
  const lossless = [
    white("metal", 0),
    white("metal", 0.3),
    white("metal", 1),
    white("glass", 0.2),
    white("glass", 1),
    white("plastic", 0),
    white("plastic", 0.6),
  ];

  test.each(lossless)("white $type of roughness $roughness vanishes in a furnace", async (material) => {
    const recipe = {
      camera: { position: [0, 0, 3], fov: 20 },
      sky: { color: [1, 1, 1] },
      materials: { material },
      objects: [{ sphere: {}, material: "material" }],
    };
    const radiance = await renderRaw(backend, recipe, { ...size, samples: 256 });
    expect(Math.abs(mean(radiance) - 1)).toBeLessThan(0.005);
    for (const block of blockMeans(radiance, size.width, 6)) expect(Math.abs(block - 1)).toBeLessThan(0.03);
  });

  test.each(["metal", "glass"])(
    "no path through the cracks of rough white %s is brighter than the sky",
    async (type) => {
      const recipe = {
        camera: { position: [2, 2.5, 3], fov: 20 },
        sky: { color: [1, 1, 1] },
        materials: { material: white(type, 0.6) },
        objects: [{ split: { stop: 0, fill: 1, maxDepth: 9, gap: 0.02 }, material: "material" }],
      };
      expect(Math.max(...(await renderRaw(backend, recipe, { ...size, samples: 1 })))).toBeCloseTo(1, 3);
    },
  );

  test("white fog vanishes in a furnace, and black fog dims by Beer's law", async () => {
    const recipe = (color) => ({
      camera: { position: [0, 0, 0.01] },
      sky: { color: [1, 1, 1] },
      fog: { density: 0.5, radius: 4, color, forwardness: 0.5 },
    });
    expect(mean(await renderRaw(backend, recipe([1, 1, 1]), { ...size, samples: 64 }))).toBeCloseTo(1, 2);
    expect(mean(await renderRaw(backend, recipe([0, 0, 0]), { ...size, samples: 4 }))).toBeCloseTo(Math.exp(-2), 2);
  });

  test("glass twice as thick as its tint distance gives the tint squared", async () => {
    const glass = { type: "glass", ior: 1, tint: [0.8, 0.5, 0.2], tintDistance: 0.5 };
    const recipe = {
      camera: { position: [0, 0, 9], fov: 1 },
      sky: { color: [1, 1, 1] },
      materials: { glass },
      objects: [{ box: {}, material: "glass" }],
    };
    blockMeans(await renderRaw(backend, recipe, { ...size, samples: 16 }), size.width, size.width).forEach(
      (value, channel) => expect(value).toBeCloseTo(glass.tint[channel] ** 2, 3),
    );
  });
});
