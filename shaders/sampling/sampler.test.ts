import { expect, test } from "vitest";
import { sobolTable } from "../../src/render/sobol-table.ts";
import { deviceFor } from "../../test/devices.ts";
import { probe } from "../../test/probe.ts";
import { mean, sum, times } from "../../test/random.ts";

/** Each row is a pixel's x and y, a sample and a dimension. */
async function draws(rows, backend = "cpu") {
  const shader = {
    header: "import package::sampling::sampler::{atSample, draw, pixelSampler};",
    body: "let at = vec4u(given(0)); answer(0, draw(atSample(pixelSampler(at.xy), at.z), at.w));",
    bind: { sobolTable: (await deviceFor(backend)).upload(sobolTable()) },
  };
  return probe(backend, shader, rows);
}

const strata = (points, counts) =>
  new Set(points.map((point) => counts.map((count, axis) => Math.floor(point[axis] * count)).join())).size;

test("both back ends draw the same numbers", async () => {
  const rows = times(500, (index) => [index * 7, index * 3, index * 997, index % 40]);
  expect(await draws(rows, "gpu")).toEqual(await draws(rows));
});

test.each([
  [5, 9, 0, 0],
  [300, 700, 65536, 3],
])("256 samples of pixel %i,%i from %i fill every stratum in dimension %i", async (x, y, first, dimension) => {
  const points = await draws(times(256, (sample) => [x, y, first + sample, dimension]));
  for (let bits = 0; bits <= 8; bits++) expect(strata(points, [2 ** bits, 2 ** (8 - bits)])).toBe(256);
  expect([strata(points, [1, 1, 256]), strata(points, [1, 1, 1, 256])]).toEqual([256, 256]);
});

test.each([1, 4, 32])(
  "at %i samples the error is blue: it cancels between neighbours faster than white noise",
  async (samples) => {
    const side = 64;
    const points = await draws(
      times(side * side * samples, (index) => [
        Math.floor(index / samples) % side,
        Math.floor(index / samples / side),
        index % samples,
        2,
      ]),
    );
    const errors = times(
      side * side,
      (pixel) =>
        mean(points.slice(pixel * samples, (pixel + 1) * samples).map(([u, v]) => Number(u * u + v * v < 1))) -
        Math.PI / 4,
    );
    // A Gaussian blur keeps the low frequencies, of which white noise has a known share.
    const bell = times(19 * 19, (at) => Math.exp(-(((at % 19) - 9) ** 2 + (Math.floor(at / 19) - 9) ** 2) / 18));
    const blurred = times(46 * 46, (at) =>
      sum(
        bell.map(
          (weight, tap) =>
            weight * errors[(Math.floor(at / 46) + Math.floor(tap / 19)) * side + (at % 46) + (tap % 19)],
        ),
      ),
    );
    const power = (values) => mean(values.map((value) => value * value));
    expect(power(blurred) / (bell.length * power(bell) * power(errors))).toBeLessThan(0.5);
  },
);

test("different dimensions are independent", async () => {
  const [a, b] = await Promise.all(
    [1, 2].map((dimension) => draws(times(16384, (index) => [index & 31, (index >> 5) & 31, index >> 10, dimension]))),
  );
  for (let axis = 0; axis < 4; axis++) {
    expect(Math.abs(12 * mean(a.map((point, index) => (point[axis] - 0.5) * (b[index][axis] - 0.5))))).toBeLessThan(
      0.03,
    );
  }
});
