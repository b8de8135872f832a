/** Knobs that sit on points of the scene, and are moved by dragging or with the arrow keys. */
import { effect, signal } from "@preact/signals-core";
import type { Vec3 } from "../../recipe/color.ts";
import { plus } from "../../recipe/vector.ts";
import { placeOf } from "../../render/camera.ts";
import { byId, element } from "../dom.ts";
import { ARROWS } from "../gestures.ts";
import { canvas } from "../view.ts";
import { viewCamera } from "./projection.ts";

const KEY_PIXELS = 8;

export const isDragging = signal(false);

/** In CSS pixels, rightward and down. */
export type Pixels = [number, number];

export interface Handle {
  label: string;
  className?: string;
  /** It may read signals. With no point, the handle is hidden. */
  point(): Vec3 | undefined;
  /** Is called as a drag starts. What it gives is then told how far the pointer has gone since. */
  grab(): (moved: Pixels) => void;
}

export function pixelsOf(point: Vec3): Pixels | undefined {
  const place = viewCamera.value && placeOf(viewCamera.value, point);
  return place && [((1 + place[0]) * canvas.clientWidth) / 2, ((1 - place[1]) * canvas.clientHeight) / 2];
}

/** How far a point moves on screen for each step along a vector. */
export function pixelsAlong(point: Vec3, vector: Vec3): Pixels {
  const SMALL = 1e-4;
  const [from, to] = [pixelsOf(point), pixelsOf(plus(point, vector, SMALL))];
  return from && to ? [(to[0] - from[0]) / SMALL, (to[1] - from[1]) / SMALL] : [0, 0];
}

/** For a point that slides in the plane of two vectors: where it is once it has moved so far on screen. */
export function slideIn(point: Vec3, [u, v] = Array.from(viewCamera.value!.frame) as Vec3[]): (moved: Pixels) => Vec3 {
  const [a, b] = [pixelsAlong(point, u!), pixelsAlong(point, v!)];
  const area = a[0] * b[1] - a[1] * b[0] || Infinity;
  return ([x, y]) => {
    const along = plus(point, u!, (x * b[1] - y * b[0]) / area);
    return plus(along, v!, (y * a[0] - x * a[1]) / area);
  };
}

/** @returns What takes it away. */
export function showHandle(handle: Handle): () => void {
  const { label, className = "" } = handle;
  const knob = element("button", { className: `handle ${className}`, title: label, ariaLabel: label });
  knob.onpointerdown = (down) => {
    const follow = handle.grab();
    knob.setPointerCapture(down.pointerId);
    knob.onpointermove = ({ clientX, clientY }) => {
      isDragging.value = true;
      follow([clientX - down.clientX, clientY - down.clientY]);
    };
  };
  knob.onlostpointercapture = () => ([knob.onpointermove, isDragging.value] = [null, false]);
  // Presses add up as one drag does, so that they can get past a snapping grid.
  let keyed: { follow: (moved: Pixels) => void; moved: Pixels } | undefined;
  knob.onblur = knob.onpointerup = () => (keyed = undefined);
  knob.onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return void (keyed = undefined);
    event.preventDefault();
    keyed ??= { follow: handle.grab(), moved: [0, 0] };
    keyed.follow((keyed.moved = [keyed.moved[0] + KEY_PIXELS * arrow[0], keyed.moved[1] + KEY_PIXELS * arrow[1]]));
  };
  byId("handles").append(knob);
  const stop = effect(() => {
    const point = handle.point();
    const at = point && pixelsOf(point);
    knob.hidden = !at;
    if (at) Object.assign(knob.style, { left: `${at[0]}px`, top: `${at[1]}px` });
  });
  return () => {
    stop();
    knob.remove();
    isDragging.value = false;
  };
}
