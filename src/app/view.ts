import { signal } from "@preact/signals-core";
import type { Size } from "../compute/device.ts";
import { MAX_PICTURE_SIDE } from "../recipe/limits.ts";
import { byId } from "./dom.ts";
import type { Report } from "./engine/protocol.ts";
import { report } from "./store.ts";

export const canvas = byId<HTMLCanvasElement>("view");
const context = canvas.getContext("2d")!;

function measure(): Size {
  const pixels = (length: number) => Math.min(Math.round(length * devicePixelRatio), MAX_PICTURE_SIDE);
  return { width: pixels(canvas.clientWidth), height: pixels(canvas.clientHeight) };
}

/** In device pixels. */
export const viewSize = signal(measure());

new ResizeObserver(() => {
  const size = measure();
  if (size.width !== viewSize.value.width || size.height !== viewSize.value.height) viewSize.value = size;
}).observe(canvas);

/** Resizing blanks a canvas, so it happens only here, with the new picture in hand. */
export function drawFrame(picture: ImageBitmap, told: Report): void {
  const { width, height } = told.size;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.globalCompositeOperation = "copy";
  context.drawImage(picture, 0, 0, width, height);
  picture.close();
  canvas.dataset.backend = told.backend;
  canvas.dataset.samples = String(told.samples);
  report.value = told;
}
