/** The system that is being edited, and the changes that can be made to its maps. */
import { computed, signal } from "@preact/signals-core";
import { centerOf, halfOf, UNIT_BOX } from "../../generate/geometry.ts";
import { frameOf, placingOf } from "../../generate/ifs/system.ts";
import { type Affine, affineOf, columnOf, compose, lengthOf, scaling, settingsOf } from "../../recipe/affine.ts";
import { withValue } from "../../recipe/edit.ts";
import { type MapPose, mapOfPose, poseOfMap } from "../../recipe/map-pose.ts";
import { Refusal } from "../../recipe/refusal.ts";
import type { Ifs } from "../../recipe/schema/recipe.ts";
import { change, recipe } from "../store.ts";

/** Among the recipe's objects, and among its maps. */
export const [objectIndex, wantedMap] = [signal(0), signal(0)];

const rule = computed(() => recipe.value?.objects[objectIndex.value]?.ifs);

function frameFor(ifs: Ifs) {
  try {
    if (ifs.frame ?? ifs.maps.length > 0) return frameOf(ifs);
  } catch (error) {
    // A system with no attractor can still be mended here.
    if (!(error instanceof Refusal)) throw error;
  }
  return UNIT_BOX;
}

export const edited = computed(() => {
  const ifs = rule.value;
  if (!ifs) return undefined;
  const frame = frameFor(ifs);
  const placing = placingOf(ifs, frame);
  const [middle, half] = [centerOf(frame), halfOf(frame)];
  if (ifs.flat) [middle[2], half[2]] = [0, 0];
  // A relief's boxes are drawn on its top.
  const top = ifs.flat && ifs.shape === "box" ? ifs.thickness / 2 / lengthOf(columnOf(placing, 2)) : 0;
  const maps = ifs.maps.map((map) => (ifs.flat ? affineOf(map, true).with(10, 1) : affineOf(map, false)));
  return { ifs, frame, middle, half, maps, toScene: compose(placing, scaling([1, 1, 1], [0, 0, top])) };
});

export const mapIndex = computed(() => Math.min(wantedMap.value, (edited.value?.maps.length ?? 0) - 1));

export const pose = computed(() => {
  const map = edited.value?.maps[mapIndex.value];
  return map && poseOfMap(map, edited.value!.middle);
});

/** The first change fixes the frame, so that the system does not slide about under the handles. */
export function changeMaps(make: (maps: Ifs["maps"]) => Ifs["maps"], gesture?: string): void {
  const { ifs, frame } = edited.value!;
  const changed = { ...ifs, frame, maps: make(ifs.maps) };
  change((before) => withValue(before, ["objects", objectIndex.value, "ifs"], changed), gesture);
}

export const mapFrom = (next: MapPose): Affine => mapOfPose(next, edited.value!.middle);

export const setPose = (next: MapPose, gesture: string) =>
  changeMaps((maps) => maps.with(mapIndex.value, settingsOf(mapFrom(next))), `map ${mapIndex.value} ${gesture}`);
