import { BOX } from "../../../shaders/shapes/kinds.wgsl";
import type { Geometry } from "../geometry.ts";

/**
 * Makes the faces of boxes meet exactly where they are within `reach` of it. A third that is typed as 0.3333333
 * would otherwise leave a crack or an overlap between every two cells that are meant to touch.
 */
export function weld(geometry: Geometry, shapes: Iterable<number>, reach: number): void {
  const planes = [0, 1, 2].map(() => new Map<number, number>());
  for (const shape of shapes) {
    if (geometry.kind(shape) !== BOX) continue;
    for (let at = 6 * shape; at < 6 * shape + 6; at++) {
      const [known, own] = [planes[at % 3]!, geometry.bounds[at]!];
      const step = Math.round(own / reach);
      const plane = known.get(step) ?? known.get(step - 1) ?? known.get(step + 1);
      if (plane === undefined) known.set(step, own);
      else geometry.bounds[at] = plane;
    }
  }
}
