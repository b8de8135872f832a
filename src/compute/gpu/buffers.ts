import type { DeviceBuffer, Plane, Rows, Size } from "../device.ts";

export class GpuBuffer implements DeviceBuffer {
  readonly buffer: GPUBuffer;

  constructor(
    protected readonly device: GPUDevice,
    label: string,
    bytes: number,
  ) {
    const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST | GPUBufferUsage.COPY_SRC;
    this.buffer = device.createBuffer({ label, size: bytes, usage });
  }

  destroy(): void {
    this.buffer.destroy();
  }
}

export class GpuPlane extends GpuBuffer implements Plane {
  readonly width: number;
  readonly height: number;

  constructor(
    device: GPUDevice,
    { width, height }: Size,
    bytesPerCell: number,
    private readonly finished: (sequel: Promise<unknown>) => Promise<void>,
  ) {
    super(device, `${width}x${height} plane`, width * height * bytesPerCell);
    [this.width, this.height] = [width, height];
  }

  clear(): void {
    const encoder = this.device.createCommandEncoder({ label: "clear" });
    encoder.clearBuffer(this.buffer);
    this.device.queue.submit([encoder.finish()]);
  }

  write({ buffer, byteOffset, byteLength }: ArrayBufferView): void {
    this.device.queue.writeBuffer(this.buffer, 0, buffer, byteOffset, byteLength);
  }

  freeze(): DeviceBuffer {
    return this;
  }

  async read({ first, end }: Rows = { first: 0, end: this.height }): Promise<ArrayBuffer> {
    const rowBytes = this.buffer.size / this.height;
    const size = (end - first) * rowBytes;
    const staging = this.device.createBuffer({
      label: "read-back",
      size,
      usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST,
    });
    try {
      const encoder = this.device.createCommandEncoder({ label: "read-back" });
      encoder.copyBufferToBuffer(this.buffer, first * rowBytes, staging, 0, size);
      this.device.queue.submit([encoder.finish()]);
      await this.finished(staging.mapAsync(GPUMapMode.READ));
      return staging.getMappedRange().slice(0);
    } finally {
      staging.destroy();
    }
  }
}
