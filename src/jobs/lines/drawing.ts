/** Line art with hidden lines removed. Each line is tested at close steps, by the renderer's own `blocked` query. */
import { vec3 } from "gl-matrix";
import { DEFAULT_PLAN } from "../../bvh/plan.ts";
import type { Device } from "../../compute/device.ts";
import type { Stroke } from "../../formats/svg.ts";
import { NONE } from "../../generate/geometry.ts";
import { solidOf } from "../../generate/solid.ts";
import type { Workshop } from "../../generate/workshop.ts";
import { Queries } from "../../query/queries.ts";
import { treeOfForest } from "../../query/tree.ts";
import { lengthOf } from "../../recipe/affine.ts";
import type { Vec3 } from "../../recipe/color.ts";
import { clamp } from "../../recipe/numbers.ts";
import type { Watch } from "../watch.ts";
import { linesOf } from "./edges.ts";
import type { Paper, Segment } from "./paper.ts";
import { strokesOf } from "./strokes.ts";

/** Along the paper's longer side: a step is 0.1 mm on A4. */
const STEPS = 3000;
const BATCH = 1 << 17;
/** A point is tested from this share of the way to the camera, clear of the faces that it lies on. */
const LIFT = 2e-5;

export async function drawingOf(
  device: Device,
  workshop: Workshop,
  paper: Paper,
  { signal, onProgress }: Watch,
): Promise<Stroke[]> {
  const step = Math.max(paper.size.width, paper.size.height) / STEPS;
  const shapes = workshop.geometry.shapes();
  const queries = new Queries(
    device,
    treeOfForest(workshop, DEFAULT_PLAN, (index) => index),
  );
  // A chord then strays from its circle by under a quarter of a step.
  const piecesFor = (center: Vec3, radius: number) =>
    clamp(Math.ceil(4.5 * Math.sqrt((radius * paper.scaleAt(center)) / step)), 16, 512);
  const seen: Segment["ends"][] = [];
  const waiting: { ends: Segment["ends"]; count: number }[] = [];
  const tests = new Float32Array(6 * (BATCH + 2 * STEPS));
  let testCount = 0;

  async function flush(): Promise<void> {
    const { indices } = await queries.blockedBatch(tests.subarray(0, 6 * testCount));
    let at = 0;
    for (const {
      ends: [x0, y0, x1, y1],
      count,
    } of waiting.splice(0)) {
      const pointAt = (index: number) => [x0 + ((x1 - x0) * index) / count, y0 + ((y1 - y0) * index) / count] as const;
      for (let [index, start] = [0, 0]; index <= count; index++) {
        if (index < count && indices[at + index] === NONE) continue;
        // One step of a longer line is where it only touches the view, on its way behind something.
        if (index - start >= Math.min(2, count)) seen.push([...pointAt(start), ...pointAt(index)]);
        start = index + 1;
      }
      at += count;
    }
    testCount = 0;
  }

  function addTests(segment: Segment): void {
    const { ends } = segment;
    const count = Math.ceil(Math.hypot(ends[2] - ends[0], ends[3] - ends[1]) / step - 1e-3);
    if (count <= 0) return;
    waiting.push({ ends, count });
    for (let index = 0; index < count; index++, testCount++) {
      const point = segment.pointAt((index + 0.5) / count);
      const way = paper.toCamera(point);
      const lift = LIFT + (1e-6 * lengthOf(point)) / lengthOf(way);
      vec3.scaleAndAdd(tests.subarray(6 * testCount), point, way, lift);
      vec3.add(tests.subarray(6 * testCount + 3), point, way);
    }
  }

  try {
    for (const [done, shape] of shapes.entries()) {
      for (const line of linesOf(solidOf(workshop, shape), paper.sight, piecesFor)) {
        for (let at = 1; at < line.length; at++) {
          const segment = paper.segmentOf(line[at - 1]!, line[at]!);
          if (segment) addTests(segment);
          if (testCount < BATCH) continue;
          await flush();
          signal?.throwIfAborted();
          onProgress?.(done / shapes.length);
        }
      }
    }
    await flush();
  } finally {
    queries.destroy();
  }
  return strokesOf(seen);
}
