const PAGE_BYTES = 65536;
/** A cache line, so that no tree node straddles two. */
const ALIGNMENT = 64;
/** Each kernel keeps its constants and uniforms below this address. */
export const STATIC_BYTES = PAGE_BYTES;

/** A first-fit allocator over one WebAssembly memory, for the dozen buffers that a worker holds. */
export class Heap {
  readonly memory = new WebAssembly.Memory({ initial: 2 });
  /** In address order. */
  #blocks: { start: number; end: number }[] = [];

  /** Copies bytes in, and returns their address. */
  add(bytes: Uint8Array): number {
    // A short vector is loaded as 16 bytes, so a block always has some to spare.
    const size = Math.ceil((bytes.byteLength + 16) / ALIGNMENT) * ALIGNMENT;
    let start = STATIC_BYTES;
    let index = 0;
    for (; index < this.#blocks.length && this.#blocks[index]!.start < start + size; index++) {
      start = this.#blocks[index]!.end;
    }
    const missing = start + size - this.memory.buffer.byteLength;
    if (missing > 0) this.memory.grow(Math.ceil(missing / PAGE_BYTES));
    this.#blocks.splice(index, 0, { start, end: start + size });
    this.view(start, bytes.byteLength).set(bytes);
    return start;
  }

  remove(address: number): void {
    this.#blocks = this.#blocks.filter((block) => block.start !== address);
  }

  view(address: number, length: number): Uint8Array {
    return new Uint8Array(this.memory.buffer, address, length);
  }
}
