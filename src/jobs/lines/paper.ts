/** A flat camera's picture on paper, in millimetres from the top left corner. */
import { vec3 } from "gl-matrix";
import { type Camera, ORTHOGRAPHIC } from "../../../shaders/camera/camera.wgsl";
import type { Size } from "../../compute/device.ts";
import type { Vec3 } from "../../recipe/color.ts";

/** Nothing nearer than this share of the way to the target is drawn. */
const NEAREST = 1e-4;

/** A straight line, cut to the paper. */
export interface Segment {
  /** On paper. */
  ends: [x0: number, y0: number, x1: number, y1: number];
  /** The point in the scene that shows some share of the way along it. */
  pointAt(share: number): Vec3;
}

export class Paper {
  #isFlat: boolean;
  #frame: [Vec3, Vec3, Vec3];

  constructor(
    private readonly camera: Camera & { targetDepth: number },
    readonly size: Size,
  ) {
    this.#isFlat = camera.projection === ORTHOGRAPHIC;
    this.#frame = Array.from(camera.frame) as [Vec3, Vec3, Vec3];
  }

  /** From a point to where the ray that sees it starts. */
  readonly toCamera = (point: Vec3): Vec3 => {
    const way = vec3.subtract([0, 0, 0], this.camera.position as Vec3, point) as Vec3;
    return this.#isFlat ? (vec3.scale(way, this.#frame[2], vec3.dot(way, this.#frame[2])) as Vec3) : way;
  };

  /** Any way toward the camera, which for parallel rays is the same everywhere. */
  readonly sight = (point: Vec3): Vec3 =>
    this.#isFlat ? (vec3.negate([0, 0, 0], this.#frame[2]) as Vec3) : this.toCamera(point);

  /** How long a unit at a point looks. */
  scaleAt(point: Vec3): number {
    return this.size.height / 2 / this.camera.extent[1]! / Math.max(this.#seen(point)[3], 1e-9);
  }

  segmentOf(from: Vec3, to: Vec3): Segment | undefined {
    const [a, b] = [this.#seen(from), this.#seen(to)];
    let [start, end] = [0, 1];
    const margins = ([x, y, depth, w]: number[]) => [
      w! - x!,
      w! + x!,
      w! - y!,
      w! + y!,
      depth! - NEAREST * this.camera.targetDepth,
    ];
    const after = margins(b);
    for (const [side, before] of margins(a).entries()) {
      if (before < 0 && after[side]! < 0) return undefined;
      if (before < 0) start = Math.max(start, before / (before - after[side]!));
      else if (after[side]! < 0) end = Math.min(end, before / (before - after[side]!));
    }
    if (start >= end) return undefined;
    const mixed = (part: number, share: number) => a[part]! + share * (b[part]! - a[part]!);
    const [near, far] = [mixed(3, start), mixed(3, end)];
    const x = (share: number) => ((1 + mixed(0, share) / mixed(3, share)) * this.size.width) / 2;
    const y = (share: number) => ((1 - mixed(1, share) / mixed(3, share)) * this.size.height) / 2;
    return {
      ends: [x(start), y(start), x(end), y(end)],
      // Even steps on paper are ever longer ones in the scene.
      pointAt: (share) =>
        vec3.lerp(
          [0, 0, 0],
          from,
          to,
          start + ((end - start) * share * near) / (share * near + (1 - share) * far),
        ) as Vec3,
    };
  }

  /** Across and up, which run from -w to w on the paper; the depth; and w. */
  #seen(point: Vec3): [number, number, number, number] {
    const { position, extent } = this.camera;
    const offset = vec3.subtract([0, 0, 0], point, position as Vec3);
    const depth = vec3.dot(offset, this.#frame[2]);
    return [
      vec3.dot(offset, this.#frame[0]) / extent[0]!,
      vec3.dot(offset, this.#frame[1]) / extent[1]!,
      depth,
      this.#isFlat ? 1 : depth,
    ];
  }
}
