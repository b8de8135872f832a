/** What is kept for reuse while the device is at rest. */
const MOST_SPARE_BYTES = 128 * 2 ** 20;

/** Reuses buffers. The first touch of fresh memory costs several times as much as copying into it. */
export class Recycler {
  #spare: ArrayBuffer[] = [];

  /** A buffer of at least so many bytes, with anything in it. */
  take(bytes: number): ArrayBuffer {
    const index = this.#spare.findLastIndex(({ byteLength }) => byteLength >= bytes && byteLength <= 2 * bytes + 65536);
    return index < 0 ? new ArrayBuffer(bytes) : this.#spare.splice(index, 1)[0]!;
  }

  give(buffer: ArrayBuffer): void {
    this.#spare.push(buffer);
    let total = this.#spare.reduce((sum, { byteLength }) => sum + byteLength, 0);
    while (total > MOST_SPARE_BYTES || this.#spare.length > 256) total -= this.#spare.shift()!.byteLength;
  }
}
