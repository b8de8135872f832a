import type { DeviceBuffer, Plane, Rows, Size } from "../device.ts";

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
    private readonly upload: (bytes: ArrayBuffer) => CpuTable,
  ) {
    [this.width, this.height, this.rowBytes] = [width, height, width * bytesPerCell];
    this.bytes = new Uint8Array(this.rowBytes * height);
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

  read(): Promise<ArrayBuffer> {
    return Promise.resolve(this.bytes.slice().buffer);
  }

  freeze(): CpuTable {
    const table = this.upload(this.bytes.buffer);
    this.destroy();
    return table;
  }

  destroy(): void {
    this.bytes = new Uint8Array();
  }
}
