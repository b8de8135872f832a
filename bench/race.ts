/**
 * Time to the same error. A renderer's error is half the relative MSE between two independent renders of its own,
 * which is its error against its own converged picture. So a peer is not charged for faceted spheres or another filter.
 */
import { meanOf, relativeMse } from "./measure.ts";
import { PRESETS } from "./scenes.ts";

export interface Render {
  seconds: number;
  radiance: Float32Array;
}

export interface Course {
  name: string;
  /** The picture that errors are taken relative to. */
  truth: Float32Array;
  /** How far the peer's mean may be from Kerf's, as a share, before it counts as another picture. */
  tolerance: number;
}

/** @param theirs Two renders by the peer, at `samples`. */
export async function race(
  course: Course,
  theirs: Render[],
  samples: number,
  render: (samples: number) => Promise<Render>,
) {
  const { name, truth, tolerance } = course;
  const judge = ([a, b]: Render[]) => ({
    seconds: (a!.seconds + b!.seconds) / 2,
    error: relativeMse(a!.radiance, b!.radiance, truth) / 2,
    brightness: meanOf(a!.radiance),
  });
  const kerfAt = async (count: number) => judge([await render(count), await render(count)]);
  const [peer, same] = [judge(theirs), await kerfAt(samples)];
  if (!(Math.abs(same.brightness / peer.brightness - 1) <= tolerance)) {
    // A glTF cannot hand every preset over faithfully. On any other scene, one of the two is wrong.
    if (name in PRESETS)
      return { [`${name}: not raced, as the peer's picture is brighter by|x`]: peer.brightness / same.brightness };
    throw new Error(
      `The peer drew another picture of ${name}: its mean is ${peer.brightness}, and Kerf's ${same.brightness}.`,
    );
  }

  // Doubles or halves the samples until the peer's error lies between two renders, and interpolates in logarithms.
  const factor = same.error > peer.error ? 2 : 0.5;
  const isShort = ({ error }: typeof same) => error > peer.error === same.error > peer.error;
  let [near, far] = [same, await kerfAt((samples *= factor))];
  while (isShort(far) && samples > 1) [near, far] = [far, await kerfAt((samples *= factor))];
  // Kerf cannot take less than one sample.
  const share = isShort(far) ? 1 : Math.log(peer.error / near.error) / Math.log(far.error / near.error);
  return {
    [`${name}: samples a second, over the peer's|x`]: peer.seconds / same.seconds,
    [`${name}: sooner to the same error|x`]: peer.seconds / (near.seconds * (far.seconds / near.seconds) ** share),
  };
}
