import type { Window } from "../../../shaders/post/window.wgsl";
import type { Device, DeviceBuffer, Plane, Rows, Size } from "../../compute/device.ts";
import { clamp } from "../../recipe/numbers.ts";

export const COLOR_BYTES = 16;
export const PICTURE_BYTES = 4;

/** A small picture, bound as `post/layer.wgsl` reads it. */
export interface Layer {
  layer: DeviceBuffer;
  layerShape: { size: [number, number] };
}

export const pairOf = ({ width, height }: Size): [number, number] => [width, height];

export const windowOf = (picture: Size, rows: Rows): Window => ({ pictureSize: pairOf(picture), firstRow: rows.first });

/** A size of the same shape with so many rows. The width is bounded, for a picture that is only a sliver. */
export const withRows = ({ width, height }: Size, rows: number): Size => ({
  width: clamp(Math.round((rows * width) / height), 1, 8 * rows),
  height: rows,
});

/** Makes the buffers of one piece of work on a device, and destroys them together. */
export class Darkroom {
  #buffers = new Set<DeviceBuffer>();

  constructor(
    private readonly device: Device,
    private readonly signal?: AbortSignal,
  ) {}

  readonly run: Device["run"] = (kernel, dispatch) => this.device.run(kernel, { ...dispatch, signal: this.signal });

  plane(size: Size, bytesPerCell: number): Plane {
    return this.#own(this.device.plane(size, bytesPerCell));
  }

  upload(bytes: ArrayBuffer): DeviceBuffer {
    return this.#own(this.device.upload(bytes));
  }

  /** To bind where a kernel, with the overrides given, reads nothing. */
  unused(): DeviceBuffer {
    return this.upload(new ArrayBuffer(256));
  }

  /** Hands a plane over, to outlive the room. */
  release(plane: Plane): Plane {
    this.#buffers.delete(plane);
    return plane;
  }

  freeze(plane: Plane): DeviceBuffer {
    return this.#own(this.release(plane).freeze());
  }

  layer(plane?: Plane): Layer {
    return plane
      ? { layerShape: { size: pairOf(plane) }, layer: this.freeze(plane) }
      : { layerShape: { size: [1, 1] }, layer: this.unused() };
  }

  destroy(): void {
    for (const buffer of this.#buffers) buffer.destroy();
    this.#buffers.clear();
  }

  #own<Buffer extends DeviceBuffer>(buffer: Buffer): Buffer {
    this.#buffers.add(buffer);
    return buffer;
  }
}
