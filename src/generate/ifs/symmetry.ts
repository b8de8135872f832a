/** Maps that only turn or mirror do not shrink, but they make the attractor symmetric. */
import { mat4, vec3 } from "gl-matrix";
import { type Affine, columnOf, compose, distanceBetween, IDENTITY, inverseOf, lengthOf } from "../../recipe/affine.ts";
import { Refusal } from "../../recipe/refusal.ts";

/** Files give a sine to as few as two decimals, so a turn is only roughly one, and only roughly closes its circle. */
const [ROUGH_LENGTH, ROUGH_TURN] = [0.01, 0.03];
const MOST_SYMMETRIES = 720;

export interface NumberedMap {
  map: Affine;
  /** Among the recipe's maps. */
  index: number;
}

export const noAttractor = (index: number, reason: string) =>
  new Refusal(`This system has no attractor: map ${index + 1} (maps[${index}]) ${reason}.`);

/** A flat map, as one that leaves Z alone. */
const upright = (map: Affine, isFlat: boolean) => (isFlat ? map.with(10, 1) : map);

export function isSymmetry(map: Affine, isFlat: boolean): boolean {
  const columns = [0, 1, 2].map((column) => columnOf(upright(map, isFlat), column));
  return columns.every((a, i) => columns.every((b, j) => Math.abs(vec3.dot(a, b) - Number(i === j)) < ROUGH_LENGTH));
}

/** The nearest exact turn or mirroring: the mean of a matrix and its inverse transpose, over and over. */
function exact(rough: Affine): Affine {
  let map = rough;
  for (let step = 0; step < 4; step++) {
    const other = mat4.transpose([], inverseOf(map)!);
    map = map.map((value, at) => (at < 12 && at % 4 < 3 ? (value + other[at]!) / 2 : value));
  }
  return map;
}

const turnBetween = (a: Affine, b: Affine) =>
  Math.max(...[0, 1, 2].map((column) => distanceBetween(columnOf(a, column), columnOf(b, column))));

/** All that the symmetries make together, the identity first. */
export function groupOf(symmetries: NumberedMap[], isFlat: boolean): Affine[] {
  const turns = symmetries.map(({ map, index }) => ({ map: exact(upright(map, isFlat)), index }));
  const steps = turns.map(({ map }) => turnBetween(map, IDENTITY)).filter((turn) => turn > ROUGH_LENGTH);
  const tolerance = Math.min(ROUGH_TURN, ...steps.map((turn) => 0.51 * turn));
  const group = [IDENTITY];
  let reach = 0;
  for (const member of group) {
    for (const { map, index } of turns) {
      const next = compose(map, member);
      reach = Math.max(reach, lengthOf(columnOf(next, 3)));
      const twin = group.find((known) => turnBetween(known, next) < tolerance);
      if (twin && distanceBetween(columnOf(twin, 3), columnOf(next, 3)) > 2 * ROUGH_TURN * reach + 1e-9)
        throw noAttractor(index, "does not shrink, and moves its copies ever further away");
      if (!twin && group.push(next) > MOST_SYMMETRIES)
        throw noAttractor(index, `does not shrink, and makes more than ${MOST_SYMMETRIES} turned copies`);
    }
  }
  return group;
}
