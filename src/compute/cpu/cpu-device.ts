import { type Device, type Dispatch, overridesOf, rowsOf, type Size } from "../device.ts";
import type { Kernel } from "../kernel.ts";
import { runBand } from "./band.ts";
import { CpuPlane, CpuTable } from "./buffers.ts";
import { STATIC_BYTES } from "./heap.ts";
import { type LaneThread, Member } from "./member.ts";
import { Recycler } from "./recycler.ts";
import { specialise } from "./specialise.ts";

/** Every worker holds a copy of the scene, and the pool shrinks to keep them all within this. */
const POOL_BYTES = 2 ** 30;
/** One band runs while the next is on its way. */
const BANDS_IN_FLIGHT = 2;
/** Bands shrink as a dispatch runs out, so that the workers finish together; but not below this many cells. */
const LEAST_BAND_CELLS = 512;
/** A band's planes are copied, so it must not be a large part of a large picture. */
const MOST_BAND_CELLS = 1 << 14;

/** Runs the kernels' WebAssembly on a pool of workers, which share out bands of rows. */
export class CpuDevice implements Device {
  readonly backend = "cpu";
  readonly description: string;
  readonly maxBufferBytes = POOL_BYTES;
  #members: Member[];
  #modules = new Map<Kernel, Map<string, { id: number; module: Promise<WebAssembly.Module> }>>();
  #recycler = new Recycler();
  #nextId = 0;

  constructor(threads: number, startThread: () => LaneThread) {
    this.description = threads === 1 ? "1 thread" : `${threads} threads`;
    this.#members = Array.from({ length: threads }, () => new Member(startThread));
  }

  upload(bytes: ArrayBuffer): CpuTable {
    const id = this.#nextId++;
    return new CpuTable(id, bytes, () => {
      for (const member of this.#members) member.forget(id);
    });
  }

  plane(size: Size, bytesPerCell: number): CpuPlane {
    return new CpuPlane(size, bytesPerCell, this.#recycler, (bytes) => this.upload(bytes));
  }

  run<Bindings, Overrides>(
    kernel: Kernel<Bindings, Overrides>,
    dispatch: Dispatch<Bindings, Overrides>,
  ): Promise<void> {
    return this.#share(kernel as Kernel, dispatch as Dispatch);
  }

  idle(): Promise<void> {
    return Promise.resolve();
  }

  destroy(): void {
    for (const member of this.#members) member.stop();
  }

  async #share(kernel: Kernel, dispatch: Dispatch): Promise<void> {
    const { id, module: compiling } = this.#compiled(kernel, overridesOf(dispatch));
    const module = await compiling;
    const tables = Object.values(dispatch.bind).filter((buffer) => buffer instanceof CpuTable);
    const tableBytes = tables.reduce((sum, table) => sum + table.bytes.byteLength, 1);
    const members = this.#members.slice(0, Math.max(Math.floor(POOL_BYTES / tableBytes), 1));
    const needs = { kernel: { id, module }, tables };

    const left = { ...rowsOf(dispatch) };
    const { width } = dispatch.size;
    const takers = Array.from({ length: BANDS_IN_FLIGHT }, () => members).flat();
    // Where bands overlap by their reach, thin ones would mostly copy their neighbours' rows.
    const leastRows = Math.max(LEAST_BAND_CELLS / width, Math.min(2 * (dispatch.reach ?? 0), left.end / takers.length));
    const work = takers.map(async (member) => {
      while (left.first < left.end && !dispatch.signal?.aborted) {
        const share = Math.min((left.end - left.first) / (2 * takers.length), MOST_BAND_CELLS / width);
        const rows = { first: left.first, end: Math.min(left.first + Math.ceil(Math.max(share, leastRows)), left.end) };
        left.first = rows.end;
        await member.perform(needs, (lane) => runBand(lane, { id, kernel, dispatch, rows }, this.#recycler));
      }
    });
    await Promise.all(work);
    dispatch.signal?.throwIfAborted();
  }

  /** Compiled once and shared, so that one optimised copy serves every worker. */
  #compiled(kernel: Kernel, overrides: Record<string, number>) {
    if (kernel.staticBytes > STATIC_BYTES) throw new Error(`The kernel ${kernel.name} needs too much static memory.`);
    if (!this.#modules.has(kernel)) this.#modules.set(kernel, new Map());
    const [variants, key] = [this.#modules.get(kernel)!, JSON.stringify(overrides)];
    if (!variants.has(key))
      variants.set(key, { id: this.#nextId++, module: WebAssembly.compile(specialise(kernel, overrides)) });
    return variants.get(key)!;
  }
}
