import { writeFileSync } from "node:fs";
import { referencePath, referenceScene } from "../scenes.ts";
import { cyclesVersion, renderWithCycles } from "./run.ts";

const SIZE = { width: 128, height: 96 };
const BLOCK = 8;
const SAMPLES = 2048;
const SPHERE_DETAIL = 7;

/** Renders the ground truth of a reference scene with Cycles. */
export function writeTruth(name: string): void {
  const { radiance } = renderWithCycles(referenceScene(name), SIZE, [SAMPLES], { sphereDetail: SPHERE_DETAIL })[0]!;
  const means = new Float64Array(radiance.length / BLOCK ** 2);
  radiance.forEach((value, at) => {
    const [x, y] = [Math.floor(at / 3) % SIZE.width, Math.floor(at / 3 / SIZE.width)];
    means[3 * (Math.floor(y / BLOCK) * (SIZE.width / BLOCK) + Math.floor(x / BLOCK)) + (at % 3)]! += value / BLOCK ** 2;
  });
  const mean = Array.from(means, (value) => Number(value.toPrecision(5)));
  writeFileSync(
    referencePath(`${name}.expected`),
    JSON.stringify({ ...SIZE, block: BLOCK, renderer: `${cyclesVersion()} Cycles`, samples: SAMPLES, mean }),
  );
}
