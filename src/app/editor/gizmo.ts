/** The handles that move, scale and rotate the chosen map. */
import { signal } from "@preact/signals-core";
import type { Camera } from "../../../shaders/camera/camera.wgsl";
import { type Affine, apply, columnOf, compose, IDENTITY, inverseOf } from "../../recipe/affine.ts";
import { AXES } from "../../recipe/axes.ts";
import type { Vec3 } from "../../recipe/color.ts";
import { type MapPose, turnOf } from "../../recipe/map-pose.ts";
import { clamp } from "../../recipe/numbers.ts";
import { plus } from "../../recipe/vector.ts";
import { showDrawing } from "../overlay/drawing.ts";
import { type Handle, type Pixels, pixelsAlong, showHandle, slideIn } from "../overlay/handle.ts";
import { linePath } from "../overlay/projection.ts";
import { edited, pose, setPose } from "./system.ts";

export const TOOLS = ["Move", "Scale", "Rotate"] as const;
export const tool = signal<(typeof TOOLS)[number]>("Move");
export const snaps = signal(false);

/** A grid of this many steps across the parent holds halves, thirds and quarters, and their middles. */
const SNAP_STEPS = 24;
const SNAP_DEGREES = 15;
/** Of an arm or a ring, as a share of half the parent's longest side. */
const ARM = 0.5;
/** A drag leaves a map shrinking. */
const [LEAST_SIZE, MOST_SIZE] = [0.01, 0.96];
const RING_PIECES = 48;

const snapped = (value: number, step: number) => (snaps.value && step > 0 ? Math.round(value / step) * step : value);
const inScene = (point: Vec3) => apply(edited.value!.toScene, point);
const vectorInScene = (vector: Vec3) => plus(inScene(vector), inScene([0, 0, 0]), -1);
const armLength = () => ARM * Math.max(...edited.value!.half);
const unit = (axis: number) => columnOf(IDENTITY, axis % 3);

/** How many of a vector a drag from a point stands for. */
function stepsAlong(point: Vec3, vector: Vec3): (moved: Pixels) => number {
  const [across, down] = pixelsAlong(inScene(point), vectorInScene(vector));
  return ([x, y]) => (x * across + y * down) / (across * across + down * down || Infinity);
}

function onRing({ center }: MapPose, axis: number, angle: number): Vec3 {
  return plus(
    plus(center, unit(axis + 1), armLength() * Math.cos(angle)),
    unit(axis + 2),
    armLength() * Math.sin(angle),
  );
}

const axesOf = (): number[] => (!edited.value?.ifs.flat ? [0, 1, 2] : tool.value === "Rotate" ? [2] : [0, 1]);

function tipOf(now: MapPose, axis: number): Vec3 {
  if (tool.value === "Rotate") return onRing(now, axis, Math.PI / 4);
  return plus(now.center, tool.value === "Scale" ? columnOf(now.turn, axis) : unit(axis), armLength());
}

function moveTo(start: MapPose, to: Vec3, axes: number[]): void {
  const { middle, half } = edited.value!;
  const onGrid = (at: number, axis: number) =>
    middle[axis]! + snapped(at - middle[axis]!, (2 * half[axis]!) / SNAP_STEPS);
  setPose(
    {
      ...start,
      center: start.center.map((own, axis) => (axes.includes(axis) ? onGrid(to[axis]!, axis) : own)) as Vec3,
    },
    "move",
  );
}

function resize(start: MapPose, make: (size: number, axis: number) => number, axes: number[]): void {
  const sized = (own: number, axis: number) =>
    (own < 0 ? -1 : 1) * clamp(snapped(make(Math.abs(own), axis), 1 / SNAP_STEPS), LEAST_SIZE, MOST_SIZE);
  setPose(
    { ...start, size: start.size.map((own, axis) => (axes.includes(axis) ? sized(own, axis) : own)) as Vec3 },
    "scale",
  );
}

function grabAxis(axis: number): (moved: Pixels) => void {
  const start = pose.value!;
  const tip = tipOf(start, axis);
  if (tool.value === "Rotate") {
    const radians = stepsAlong(tip, plus(onRing(start, axis, 0.75 * Math.PI), start.center, -1));
    return (moved) => {
      const turn: Affine = turnOf(plus([0, 0, 0], unit(axis), snapped((radians(moved) * 180) / Math.PI, SNAP_DEGREES)));
      setPose({ ...start, turn: compose(turn, start.turn) }, "rotate");
    };
  }
  const steps = stepsAlong(tip, tool.value === "Scale" ? columnOf(start.turn, axis) : unit(axis));
  if (tool.value === "Move") return (moved) => moveTo(start, plus(start.center, unit(axis), steps(moved)), [axis]);
  return (moved) => resize(start, (size) => size + steps(moved) / edited.value!.half[axis]!, [axis]);
}

function grabMiddle(): (moved: Pixels) => void {
  const start = pose.value!;
  const { ifs, toScene } = edited.value!;
  if (tool.value === "Scale") return ([x, y]) => resize(start, (size) => size * 2 ** ((x - y) / 150), axesOf());
  const slide = slideIn(inScene(start.center), ifs.flat ? [columnOf(toScene, 0), columnOf(toScene, 1)] : undefined);
  return (moved) => moveTo(start, apply(inverseOf(toScene)!, slide(moved)), axesOf());
}

function guidePath(camera: Camera, now: MapPose, axis: number): string {
  if (tool.value !== "Rotate") return linePath(camera, inScene(now.center), inScene(tipOf(now, axis)));
  const at = (piece: number) => inScene(onRing(now, axis, (2 * Math.PI * piece) / RING_PIECES));
  return Array.from({ length: RING_PIECES }, (_, piece) => linePath(camera, at(piece), at(piece + 1))).join("");
}

export function showGizmo(): (() => void)[] {
  const middle: Handle = {
    label: "Handle for all axes",
    point: () => (pose.value && tool.value !== "Rotate" ? inScene(pose.value.center) : undefined),
    grab: grabMiddle,
  };
  const arms = AXES.map((name, axis): Handle => ({
    label: `Handle for ${name.toUpperCase()}`,
    className: name,
    point: () => (pose.value && axesOf().includes(axis) ? inScene(tipOf(pose.value, axis)) : undefined),
    grab: () => grabAxis(axis),
  }));
  const guides = showDrawing((camera) =>
    Object.fromEntries(axesOf().map((axis) => [AXES[axis]!, pose.value ? guidePath(camera, pose.value, axis) : ""])),
  );
  return [guides, ...[middle, ...arms].map(showHandle)];
}
