import { transfer } from "comlink";
import { Heap } from "./heap.ts";

/** Some rows of a dispatch, with the matching rows of each plane. */
export interface Band {
  kernel: number;
  width: number;
  height: number;
  uniforms: { address: number; bytes: ArrayBuffer }[];
  tables: { name: string; id: number }[];
  /** `skipped` is how many bytes of the whole plane come before these. */
  planes: { name: string; bytes: Uint8Array<ArrayBuffer>; skipped: number; isWritten: boolean }[];
}

export const buffersOf = (planes: Band["planes"]) => planes.map(({ bytes }) => bytes.buffer);

type Exports = { prepare(): void; row(y: number, width: number): void } & Record<string, WebAssembly.Global>;

/** What one worker does: it keeps a copy of the read-only buffers, and runs bands. */
export class Lane {
  #heap = new Heap();
  #kernels = new Map<number, Exports>();
  #tables = new Map<number, number>();

  addKernel(id: number, module: WebAssembly.Module): void {
    const { exports } = new WebAssembly.Instance(module, { host: { memory: this.#heap.memory } });
    this.#kernels.set(id, exports as Exports);
  }

  addTable(id: number, bytes: ArrayBuffer): void {
    this.#tables.set(id, this.#heap.add(new Uint8Array(bytes)));
  }

  removeTable(id: number): void {
    this.#heap.remove(this.#tables.get(id)!);
    this.#tables.delete(id);
  }

  /** Returns the band's planes, with those that the kernel writes brought up to date. */
  run(band: Band): Band["planes"] {
    const heap = this.#heap;
    const kernel = this.#kernels.get(band.kernel)!;
    kernel.prepare();
    for (const { address, bytes } of band.uniforms) heap.view(address, bytes.byteLength).set(new Uint8Array(bytes));
    for (const { name, id } of band.tables) kernel[name]!.value = this.#tables.get(id)!;
    const addresses = band.planes.map(({ name, bytes, skipped }) => {
      const address = heap.add(bytes);
      // Addresses wrap round, so the kernel indexes its rows as if the whole plane were here.
      kernel[name]!.value = (address - skipped) | 0;
      return address;
    });

    for (let y = 0; y < band.height; y++) kernel.row(y, band.width);

    band.planes.forEach(({ bytes, isWritten }, index) => {
      if (isWritten) bytes.set(heap.view(addresses[index]!, bytes.length));
      heap.remove(addresses[index]!);
    });
    return transfer(band.planes, buffersOf(band.planes));
  }
}
