import type { Device, Plane } from "../compute/device.ts";

const ROW_CELLS = 256;
/** Of one dispatch: few enough to stay in a CPU's cache, or to keep within a GPU's watchdog. */
const MOST_CELLS = { cpu: 1 << 16, webgpu: 1 << 18 };
/** Well within any binding. */
const MOST_BYTES = 2 ** 25;

/**
 * Runs a kernel over a long list, a piece at a time.
 * @param run Is given a plane that holds the cells from `first` on, and zeros after `count` of them.
 */
export async function inPieces(
  device: Device,
  list: ArrayBufferView,
  cellBytes: number,
  run: (cells: Plane, first: number, count: number) => Promise<void>,
): Promise<void> {
  const [total, most] = [
    list.byteLength / cellBytes,
    Math.min(MOST_CELLS[device.backend], Math.ceil(MOST_BYTES / cellBytes)),
  ];
  for (let first = 0; first < total; first += most) {
    const count = Math.min(total - first, most);
    const cells = device.plane({ width: Math.min(count, ROW_CELLS), height: Math.ceil(count / ROW_CELLS) }, cellBytes);
    try {
      cells.write(new Uint8Array(list.buffer, list.byteOffset + first * cellBytes, count * cellBytes));
      await run(cells, first, count);
    } finally {
      cells.destroy();
    }
  }
}
