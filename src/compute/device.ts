import type { Grid } from "../../shaders/kernels/grid.wgsl";
import type { Kernel } from "./kernel.ts";

export type Backend = "webgpu" | "cpu";

export interface Size {
  width: number;
  height: number;
}

/** A range of rows; `end` is the first one left out. */
export interface Rows {
  first: number;
  end: number;
}

export interface DeviceBuffer {
  destroy(): void;
}

/** A buffer with one element for each cell of a grid, row by row. Kernels write only to planes. */
export interface Plane extends DeviceBuffer, Size {
  clear(): void;
  /** Overwrites its start. */
  write(bytes: ArrayBufferView): void;
  /** All of it, unless some rows are named. */
  read(rows?: Rows): Promise<ArrayBuffer>;
  /** Gives the plane up, for a read-only buffer of the same bytes that any invocation may read all of. */
  freeze(): DeviceBuffer;
}

export interface Dispatch<Bindings = Record<string, unknown>, Overrides = Record<string, boolean | number>> {
  /** The grid. An invocation writes only to its own cell. */
  size: Size;
  /** The part of the grid to run; all of it if left out. */
  rows?: Rows;
  /** How many rows above and below its own an invocation reads in a plane, counted in that plane's rows. */
  reach?: number;
  /** A buffer for each storage variable, and a plain value for each uniform, by their names in WGSL. */
  bind: Omit<Bindings, "grid">;
  /** Those that the kernel does not declare are left out. */
  overrides?: Overrides;
  /** Lets a device that can stop part way do so, and throw. */
  signal?: AbortSignal;
}

/** Runs kernels over buffers. Await a `run` before you use its planes again: the work may be only queued, but is done in order. */
export interface Device {
  backend: Backend;
  /** The adapter, or the number of threads, for people to read. */
  description: string;
  maxBufferBytes: number;
  /** A buffer that kernels only read. `bytes` must not change while it lasts. */
  upload(bytes: ArrayBuffer): DeviceBuffer;
  /** A plane of zeros. */
  plane(size: Size, bytesPerCell: number): Plane;
  run<Bindings, Overrides>(
    kernel: Kernel<Bindings, Overrides>,
    dispatch: Dispatch<NoInfer<Bindings>, NoInfer<Overrides>>,
  ): Promise<void>;
  /** Waits until all the work so far is done. */
  idle(): Promise<void>;
  destroy(): void;
}

export const rowsOf = ({ rows, size }: Dispatch): Rows => rows ?? { first: 0, end: size.height };

/** Everything that a kernel binds in order to run some rows of a dispatch. */
export function bindingsFor({ bind, size }: Dispatch, rows: Rows): Record<string, unknown> {
  const grid: Grid = { size: [size.width, size.height], firstRow: rows.first, endRow: rows.end };
  return { ...bind, grid };
}

export const overridesOf = ({ overrides = {} }: Dispatch): Record<string, number> =>
  Object.fromEntries(Object.entries(overrides).map(([name, value]) => [name, Number(value)]));

/** The GPU cannot be relied on any more. The work may still succeed on another device. */
export class GpuFailure extends Error {
  override name = "GpuFailure";

  /** @param isLoss The system took the device away, as it does in sleep, so a new one may well work. */
  constructor(
    message: string,
    readonly isLoss = false,
  ) {
    super(message);
  }
}
