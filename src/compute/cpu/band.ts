import { type Remote, transfer } from "comlink";
import { pack } from "../../../shaders/struct.ts";
import { bindingsFor, type Dispatch, type Rows } from "../device.ts";
import type { Kernel } from "../kernel.ts";
import { CpuPlane, type CpuTable } from "./buffers.ts";
import { type Band, buffersOf, type Lane } from "./lane.ts";
import type { Recycler } from "./recycler.ts";

interface Work {
  /** Under which the lane holds the kernel. */
  id: number;
  kernel: Kernel;
  dispatch: Dispatch;
  rows: Rows;
}

/** Lends a lane the rows of each plane that some rows of a dispatch need, and takes back those that it wrote. */
export async function runBand(
  lane: Remote<Lane> | Lane,
  { id, kernel, dispatch, rows }: Work,
  recycler: Recycler,
): Promise<void> {
  const bound = bindingsFor(dispatch, rows);
  const band: Band = {
    kernel: id,
    width: dispatch.size.width,
    height: rows.end - rows.first,
    uniforms: [],
    tables: [],
    planes: [],
  };
  for (const binding of kernel.bindings) {
    const { name } = binding;
    const value = bound[name];
    if (binding.use === "uniform") {
      band.uniforms.push({ address: binding.address, bytes: pack(binding.struct, [value]) });
    } else if (value instanceof CpuPlane) {
      const isWritten = binding.use === "write";
      const { first, end } = value.rowsUnder(rows, dispatch.size, isWritten ? 0 : (dispatch.reach ?? 0));
      const source = value.bytes.subarray(first * value.rowBytes, end * value.rowBytes);
      const bytes = new Uint8Array(recycler.take(source.length), 0, source.length);
      bytes.set(source);
      band.planes.push({ name, bytes, skipped: first * value.rowBytes, isWritten });
    } else {
      band.tables.push({ name, id: (value as CpuTable).id });
    }
  }
  for (const { name, bytes, skipped, isWritten } of await lane.run(transfer(band, buffersOf(band.planes)))) {
    if (isWritten) (bound[name] as CpuPlane).bytes.set(bytes, skipped);
    recycler.give(bytes.buffer);
  }
}
