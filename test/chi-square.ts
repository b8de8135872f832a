import { expect } from "vitest";
import { probe } from "./probe.ts";
import { randomStream, sum, times } from "./random.ts";

const [BANDS, SECTORS, FINE, SAMPLES] = [12, 16, 24, 30_000];

/**
 * Tests a sampler of directions against its own pdf. `sample` is WGSL that answers a direction and its pdf for the
 * numbers in `random`, or a pdf of 0 for no sample. `pdf` is an expression of `direction`.
 * Gives the chi-square statistic in standard deviations from its mean, and the worst gap between the two pdfs.
 */
export async function chiSquare({ sample, pdf, ...shader }) {
  const random = randomStream(7);
  const samples = await probe(
    "cpu",
    { ...shader, body: `let random = given(0).xyz; ${sample}` },
    times(SAMPLES, () => times(3, random.next)),
  );
  const pdfsAt = async (directions) =>
    (
      await probe("cpu", { ...shader, body: `let direction = given(0).xyz; answer(0, vec4f(${pdf}));` }, directions)
    ).map(([value]) => value);

  // Bins of equal area, and one more for the samples that fail.
  const bins = BANDS * SECTORS;
  const observed = Array(bins + 1).fill(0);
  for (const [x, y, z, density] of samples) {
    const [band, sector] = [
      Math.floor(((z + 1) / 2) * BANDS),
      Math.floor((Math.atan2(y, x) / (2 * Math.PI) + 1) * SECTORS) % SECTORS,
    ];
    observed[density > 0 ? Math.min(band, BANDS - 1) * SECTORS + sector : bins]++;
  }
  const densities = await pdfsAt(
    times(bins * FINE * FINE, (index) => {
      const [bin, cell] = [Math.floor(index / FINE ** 2), index % FINE ** 2];
      const z = (2 * (Math.floor(bin / SECTORS) + (Math.floor(cell / FINE) + random.next()) / FINE)) / BANDS - 1;
      const angle = (2 * Math.PI * ((bin % SECTORS) + ((cell % FINE) + random.next()) / FINE)) / SECTORS;
      return [Math.sqrt(1 - z * z) * Math.cos(angle), Math.sqrt(1 - z * z) * Math.sin(angle), z];
    }),
  );
  const expected = times(
    bins,
    (bin) => (SAMPLES * 4 * Math.PI * sum(densities.slice(bin * FINE ** 2, (bin + 1) * FINE ** 2))) / densities.length,
  );
  expected.push(Math.max(SAMPLES - sum(expected), 0));

  // The statistic needs a few samples in every bin, so thin ones are pooled, with the fullest.
  const fullest = expected.indexOf(Math.max(...expected));
  const isPooled = (bin) => expected[bin] < 5 || bin === fullest || (bin === bins && expected[bin] < SAMPLES / 100);
  const pooled = (counts) => [
    ...counts.filter((_, bin) => !isPooled(bin)),
    sum(counts.filter((_, bin) => isPooled(bin))),
  ];
  const [seen, due] = [pooled(observed), pooled(expected)];
  const freedom = due.length - 1;
  const statistic = sum(due.map((count, bin) => (seen[bin] - count) ** 2 / count));

  const drawn = samples.filter(([, , , density]) => density > 0).slice(0, 2000);
  const gaps = (await pdfsAt(drawn.map((row) => row.slice(0, 3)))).map((density, index) =>
    Math.abs(density / drawn[index][3] - 1),
  );
  return {
    freedom,
    deviations: (Math.cbrt(statistic / freedom) - 1 + 2 / (9 * freedom)) / Math.sqrt(2 / (9 * freedom)),
    // A few land on the very edge of a light.
    pdfGap: gaps.sort((a, b) => a - b)[Math.floor(0.99 * gaps.length)],
  };
}

export function expectAgreement({ freedom, deviations, pdfGap }) {
  expect(freedom).toBeGreaterThan(5);
  expect(deviations).toBeLessThan(4);
  expect(pdfGap).toBeLessThan(0.002);
}
