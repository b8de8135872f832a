/** Tidies line art for a pen: no line is drawn twice, and lines that meet are drawn without lifting it. */
import type { Stroke } from "../../formats/svg.ts";

/** In millimetres: lines this close are one line, and ends this close meet. */
const CLOSE = 0.01;
const ANGLE_STEP = 2e-4;

type Line = [x0: number, y0: number, x1: number, y1: number];

/** Boxes that touch share their edges. */
function withoutOverlaps(lines: Line[]): Line[] {
  const alike = new Map<string, Line[]>();
  for (const own of lines) {
    // Each is turned to run one way. The slant keeps level and upright lines off the boundary.
    const isBackward = own[2] - own[0] + 0.1234 * (own[3] - own[1]) < 0;
    const line: Line = isBackward ? [own[2], own[3], own[0], own[1]] : own;
    const [x0, y0, x1, y1] = line;
    const angle = Math.atan2(y1 - y0, x1 - x0);
    const key = `${Math.round(angle / ANGLE_STEP)} ${Math.round((y0 * Math.cos(angle) - x0 * Math.sin(angle)) / CLOSE)}`;
    if (!alike.get(key)?.push(line)) alike.set(key, [line]);
  }
  return [...alike.values()].flatMap((group) => {
    const [x0, y0, x1, y1] = group[0]!;
    const along = (x: number, y: number) => (x * (x1 - x0) + y * (y1 - y0)) / Math.hypot(x1 - x0, y1 - y0);
    const merged: Line[] = [];
    for (const line of group.sort((a, b) => along(a[0], a[1]) - along(b[0], b[1]))) {
      const last = merged.at(-1);
      if (!last || along(line[0], line[1]) > along(last[2], last[3]) + CLOSE) merged.push([...line]);
      else if (along(line[2], line[3]) > along(last[2], last[3])) [last[2], last[3]] = [line[2], line[3]];
    }
    return merged;
  });
}

export function strokesOf(given: Line[]): Stroke[] {
  const lines = withoutOverlaps(given);
  const keyOf = (x: number, y: number) => Math.round(x / CLOSE) * 2 ** 24 + Math.round(y / CLOSE);
  const meeting = new Map<number, Line[]>();
  for (const line of lines)
    for (const key of [keyOf(line[0], line[1]), keyOf(line[2], line[3])])
      if (!meeting.get(key)?.push(line)) meeting.set(key, [line]);
  const drawn = new Set<Line>();
  /** The points that follow on from one, until no line is left there. */
  function onwardFrom(x: number, y: number): number[][] {
    const points: number[][] = [];
    for (let line; (line = meeting.get(keyOf(x, y))?.find((each) => !drawn.has(each))); points.push([x, y])) {
      drawn.add(line);
      [x, y] = keyOf(line[0], line[1]) === keyOf(x, y) ? [line[2], line[3]] : [line[0], line[1]];
    }
    return points;
  }
  // The lines come in the order of the scene's tree, which keeps the pen's moves short.
  return lines.flatMap((line) => {
    if (drawn.has(line)) return [];
    const ahead = onwardFrom(line[0], line[1]);
    return [[...onwardFrom(line[0], line[1]).reverse(), [line[0], line[1]], ...ahead].flat()];
  });
}
