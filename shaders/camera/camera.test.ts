import { describe, expect, test } from "vitest";
import { parseRecipe } from "../../src/recipe/parse.ts";
import { cameraUniform, placeOf } from "../../src/render/camera.ts";
import { BACKENDS } from "../../test/devices.ts";
import { probe } from "../../test/probe.ts";
import { mean, randomStream, times } from "../../test/random.ts";
import { renderRaw } from "../../test/render.ts";

const random = randomStream(1);
const uniformOf = (camera) => cameraUniform(parseRecipe({ camera }).camera, {}, { width: 400, height: 200 });

async function rays(backend, camera, rows) {
  const body =
    "let ray = cameraRay(given(0).xy, given(0).zw); answer(0, vec4f(ray.origin, 0)); answer(1, vec4f(ray.direction, 0));";
  const results = await probe(
    backend,
    { header: "import package::camera::camera::cameraRay;", body, answers: 2, bind: { camera } },
    rows,
  );
  return results.map((row) => ({
    at: (distance) => [0, 1, 2].map((axis) => row[axis] + distance * row[4 + axis]),
    direction: row.slice(4, 7),
  }));
}

describe.each(BACKENDS)("on the %s", (backend) => {
  test.each(["perspective", "orthographic", "fisheye", "panorama"])(
    "a point on a %s ray projects back to where the ray started",
    async (projection) => {
      const camera = uniformOf({ projection, position: [1, 2, 3], target: [0, 0.5, 0], fov: 100 });
      const places = times(100, () => [random.between(-0.9, 0.9), random.between(-0.9, 0.9), 0, 0]);
      (await rays(backend, camera, places)).forEach((ray, index) => {
        placeOf(camera, ray.at(2.5)).forEach((value, axis) => expect(value).toBeCloseTo(places[index][axis], 2));
      });
    },
  );

  test("a fisheye of 180 degrees looks straight up at its top edge", async () => {
    const [{ direction }] = await rays(backend, uniformOf({ projection: "fisheye", position: [0, 0, 1], fov: 180 }), [
      [0, 1, 0, 0],
    ]);
    direction.forEach((value, axis) => expect(value).toBeCloseTo([0, 1, 0][axis], 3));
  });

  test.each([
    [0, 1 / 2],
    [4, 1 / 3],
    [6, 5 / 12],
  ])("a lens of %i blades is evenly filled, and its rays meet at the focus", async (blades, meanSquare) => {
    const found = await rays(
      backend,
      uniformOf({ position: [0, 0, 5], aperture: 1, focus: 3, blades }),
      times(4096, (index) => [0, 0, (index + 0.5) / 4096, (index * 0.618034) % 1]),
    );
    expect(mean(found.map((ray) => ray.at(0)[0] ** 2 + ray.at(0)[1] ** 2))).toBeCloseTo(meanSquare, 2);
    for (const ray of found) expect(Math.hypot(...ray.at(-3 / ray.direction[2]).slice(0, 2))).toBeLessThan(1e-4);
  });

  test("an orthographic view shows a box at its true size, however far it is", async () => {
    const recipe = {
      camera: { projection: "orthographic", position: [0, 0, 1], fov: 90 },
      sky: { color: [1, 1, 1] },
      materials: { black: { color: [0, 0, 0] } },
      objects: [{ box: { min: [-0.5, -0.3, -9], max: [0.5, 0.3, -8] }, material: "black" }],
    };
    expect(mean(await renderRaw(backend, recipe, { width: 25, height: 25, samples: 16 }))).toBeCloseTo(1 - 0.6 / 4, 3);
  });
});
