import type { DeviceBuffer, Plane, Rows, Size } from "../device.ts";
import type { Recycler } from "./recycler.ts";

/** A read-only buffer. Each worker is sent a copy when it first needs one. */
export class CpuTable implements DeviceBuffer {
  constructor(
    readonly id: number,
    readonly bytes: ArrayBuffer,
    readonly destroy: () => void,
  ) {}
}

/** A plane lives with the device; workers borrow the rows that they run. */
export class CpuPlane implements Plane {
  readonly width: number;
  readonly height: number;
  readonly rowBytes: number;
  bytes: Uint8Array<ArrayBuffer>;

  constructor(
    { width, height }: Size,
    bytesPerCell: number,
    private readonly recycler: Recycler,
    private readonly upload: (bytes: ArrayBuffer) => CpuTable,
  ) {
    [this.width, this.height, this.rowBytes] = [width, height, width * bytesPerCell];
    this.bytes = new Uint8Array(recycler.take(this.rowBytes * height), 0, this.rowBytes * height).fill(0);
  }

  /** The rows of this plane that some rows of a grid lie over, widened by `reach`. */
  rowsUnder(rows: Rows, grid: Size, reach: number): Rows {
    return {
      first: Math.max(Math.floor((rows.first * this.height) / grid.height) - reach, 0),
      end: Math.min(Math.ceil((rows.end * this.height) / grid.height) + reach, this.height),
    };
  }

  clear(): void {
    this.bytes.fill(0);
  }

  write({ buffer, byteOffset, byteLength }: ArrayBufferView): void {
    this.bytes.set(new Uint8Array(buffer, byteOffset, byteLength));
  }

  read({ first, end }: Rows = { first: 0, end: this.height }): Promise<ArrayBuffer> {
    return Promise.resolve(this.bytes.slice(first * this.rowBytes, end * this.rowBytes).buffer);
  }

  freeze(): CpuTable {
    const table = this.upload(this.bytes.slice().buffer);
    this.destroy();
    return table;
  }

  destroy(): void {
    if (this.bytes.length > 0) this.recycler.give(this.bytes.buffer);
    this.bytes = new Uint8Array();
  }
}
