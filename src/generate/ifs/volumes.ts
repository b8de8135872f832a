/** Draws the volumes of the cells above a system's leaves, as frames or glass. */
import { type Affine, columnOf, compose, inverseOf, lengthOf, scaling } from "../../recipe/affine.ts";
import type { Vec3 } from "../../recipe/color.ts";
import type { Workshop } from "../workshop.ts";
import { type Cell, childrenOf, ROOT_CELL, sizeOf } from "./cells.ts";
import { type IfsJob, isFinal } from "./job.ts";
import { addPlaced } from "./placed.ts";

const MOST_VOLUMES = 5000;
/** Each level is grown by this share, so that its faces never lie in those of the next. */
const MARGIN = 0.01;
/** Glass inside glass bends light again at every level, so it must bend it very little. */
const FAINT_GLASS = { type: "glass", color: [0.93, 0.96, 0.98] as Vec3, ior: 1.03, roughness: 0 } as const;

/** The twelve bars along the edges of a cube from -1 to 1, for a cube that is placed by `box`. */
function barsOf(box: Affine, barWidth: number): Affine[] {
  const lengths = [0, 1, 2].map((column) => lengthOf(columnOf(box, column)));
  const widths = lengths.map((length) => Math.min((Math.max(barWidth, 1e-3) * Math.max(...lengths)) / length, 0.5));
  return [0, 1, 2].flatMap((along) =>
    [0, 1, 2, 3].map((corner) => {
      const half = widths.map((width, axis) => (axis !== along ? width : along === 0 ? 1 + width : 1 - width));
      const center = [0, 1, 2].map((axis) => (axis === along ? 0 : (corner >> ((axis - along + 2) % 3)) & 1 ? 1 : -1));
      return compose(box, scaling(half as Vec3, center as Vec3));
    }),
  );
}

export function addVolumes(job: IfsJob, own: string | undefined, workshop: Workshop): void {
  const { system, implicit } = job;
  const { show, levels, barWidth, material: name } = system.rule.volumes;
  if (show === "none") return;
  const { materials } = workshop;
  const material =
    name === undefined && show === "glass"
      ? materials.add({ ...materials.list[materials.indexOf(undefined)]!, ...FAINT_GLASS })
      : materials.indexOf(name ?? own);
  const isOpen = (cell: Cell) => !isFinal(cell, job) && sizeOf(cell, system) > system.rule.minSize;
  let [cells, room] = [[ROOT_CELL].filter(isOpen), workshop.share * MOST_VOLUMES];
  for (let level = 0; level < levels && cells.length > 0 && (room -= cells.length) >= 0; level++) {
    const growth = 1 + MARGIN + MARGIN / (level + 1);
    for (const { transform } of cells) {
      const box = compose(system.toScene, transform, scaling(system.half.map((side) => side * growth) as Vec3));
      // A singular map leaves no volume to draw.
      if (!inverseOf(box)?.every((value) => Math.abs(value) < 1e9)) continue;
      for (const shape of show === "glass" ? [box] : barsOf(box, barWidth))
        workshop.loose.push(addPlaced(workshop, shape, show === "glass" && system.rule.shape === "sphere", material));
    }
    if (cells.length * system.maps.length > 20 * MOST_VOLUMES) return;
    cells = cells.flatMap((cell) => childrenOf(cell, system, implicit)).filter(isOpen);
  }
}
