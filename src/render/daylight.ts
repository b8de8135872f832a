/** The coefficients of Preetham, Shirley and Smits, "A Practical Analytic Model for Daylight" (1999). */
import type { Daylight } from "../../shaders/lights/daylight.wgsl";
import type { Vec3 } from "../recipe/color.ts";
import { directionOf, radians } from "./frame.ts";

/** Perez's five coefficients for each of x, y and Y, as a slope and an offset in the turbidity. */
// prettier-ignore
const PEREZ = [
  [[-0.0193, -0.2592], [-0.0167, -0.2608], [0.1787, -1.463]],
  [[-0.0665, 0.0008], [-0.095, 0.0092], [-0.3554, 0.4275]],
  [[-0.0004, 0.2125], [-0.0079, 0.2102], [-0.0227, 5.3251]],
  [[-0.0641, -0.8989], [-0.0441, -1.6537], [0.1206, -2.5771]],
  [[-0.0033, 0.0452], [-0.0109, 0.0529], [-0.067, 0.3703]],
];

/** The zenith's x and y: polynomials in the turbidity, of polynomials in the sun's angle from the zenith. */
// prettier-ignore
const ZENITH = [
  [[0.00166, -0.00375, 0.00209, 0], [-0.02903, 0.06377, -0.03202, 0.00394], [0.11693, -0.21196, 0.06052, 0.25886]],
  [[0.00275, -0.0061, 0.00317, 0], [-0.04214, 0.0897, -0.04153, 0.00516], [0.15346, -0.26756, 0.0667, 0.26688]],
];

/** From thousands of candelas a square metre to a sky that suits a sun of strength 3. */
const EXPOSURE = 0.035;
/** How much red, green and blue one thickness of clean air scatters out of a sunbeam. */
const EXTINCTION: Vec3 = [0.05, 0.1, 0.22];

const polynomial = (coefficients: number[], x: number) =>
  coefficients.reduce((sum, coefficient) => sum * x + coefficient, 0);

export function daylightOf(azimuth: number, elevation: number, turbidity: number): Daylight {
  const height = Math.max(elevation, 0);
  const angle = radians(90 - height);
  const [a, b, c, d, e] = PEREZ.map((row) => row.map((pair) => polynomial(pair, turbidity))) as [
    Vec3,
    Vec3,
    Vec3,
    Vec3,
    Vec3,
  ];
  const luminance =
    (4.0453 * turbidity - 4.971) * Math.tan((4 / 9 - turbidity / 120) * (Math.PI - 2 * angle)) -
    0.2155 * turbidity +
    2.4192;
  // The model ends at sunset. Past it the sky fades, by a stop every two degrees.
  const dusk = 2 ** (Math.min(elevation, 0) / 2);
  const zenith = [
    ...ZENITH.map((rows) =>
      polynomial(
        rows.map((row) => polynomial(row, angle)),
        turbidity,
      ),
    ),
    luminance * EXPOSURE * dusk,
  ];
  const scale = ([0, 1, 2] as const).map(
    (i) =>
      zenith[i]! / ((1 + a[i] * Math.exp(b[i])) * (1 + c[i] * Math.exp(d[i] * angle) + e[i] * Math.cos(angle) ** 2)),
  );
  return {
    sun: directionOf(azimuth, height),
    scale,
    horizonDarkening: a,
    horizonGradient: b,
    aureole: c,
    aureoleWidth: d,
    backscatter: e,
  };
}

/** What is left of a low sun's light, next to one overhead. */
export function sunsetTint(elevation: number, turbidity: number): Vec3 {
  const airMass = 1 / (Math.sin(radians(elevation)) + 0.04);
  return EXTINCTION.map((share) =>
    elevation < 0 ? 0 : Math.exp((-share * Math.max(airMass - 1, 0) * turbidity) / 3),
  ) as Vec3;
}
