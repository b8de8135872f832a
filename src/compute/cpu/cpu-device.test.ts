import { expect, test } from "vitest";
import { compileKernel } from "../../../tools/wgsl-to-wasm/compile.ts";
import { readSources } from "../../../tools/wgsl-to-wasm/program.ts";
import { CpuDevice } from "./cpu-device.ts";
import { Heap } from "./heap.ts";
import { Lane } from "./lane.ts";

const kernelOf = (statement) =>
  compileKernel(
    {
      ...readSources("shaders"),
      "test.wgsl": `
        import package::kernels::grid::{cellOf, grid, indexOf};
        @group(0) @binding(1) var<storage> source: array<u32>;
        @group(0) @binding(2) var<storage, read_write> result: array<u32>;
        @compute @workgroup_size(1) fn main(@builtin(global_invocation_id) invocation: vec3u) {
          let cell = cellOf(invocation);
          result[indexOf(cell)] = ${statement};
        }`,
    },
    "test.wgsl",
  );

test("a band sees the rows of its neighbours within its reach", async () => {
  const device = new CpuDevice(3, () => ({ lane: new Lane(), stop() {} }));
  const size = { width: 100, height: 200 };
  const [first, second] = [device.plane(size, 4), device.plane(size, 4)];
  await device.run(await kernelOf("cell.y"), { size, bind: { source: second, result: first } });
  const both = await kernelOf(
    "source[indexOf(vec2u(cell.x, max(cell.y, 3) - 3))] + 1000 * source[indexOf(vec2u(0, min(cell.y + 3, 199)))]",
  );
  await device.run(both, { size, reach: 3, bind: { source: first, result: second } });
  const expected = new Uint32Array(100 * 200).map(
    (_, at) => Math.max(Math.floor(at / 100) - 3, 0) + 1000 * Math.min(Math.floor(at / 100) + 3, 199),
  );
  expect(new Uint32Array(await second.read())).toEqual(expected);
});

test("threads that die in mid-band are replaced, and each cell is still run exactly once", async () => {
  let started = 0;
  const device = new CpuDevice(2, () => {
    const lane = new Lane();
    const run = lane.run.bind(lane);
    let [bands, die] = [++started > 5 ? -Infinity : 0];
    lane.run = (band) => (++bands < 3 ? run(band) : new Promise(() => die(new Error("died"))));
    return { lane, failure: new Promise((_, reject) => (die = reject)), stop() {} };
  });
  const size = { width: 500, height: 200 };
  const [source, result] = [device.upload(Uint32Array.of(7).buffer), device.plane(size, 4)];
  await device.run(await kernelOf("result[indexOf(cell)] + source[0]"), { size, bind: { source, result } });
  expect([...new Set(new Uint32Array(await result.read()))]).toEqual([7]);
  expect(started).toBeGreaterThan(4);
});

test("threads that keep dying fail the dispatch, rather than hanging it", async () => {
  const silent = { addKernel() {}, run: () => new Promise(() => {}) };
  const device = new CpuDevice(1, () => ({
    lane: silent,
    failure: new Promise((_, reject) => setTimeout(reject, 10, new Error("died"))),
    stop() {},
  }));
  const plane = device.plane({ width: 1, height: 1 }, 4);
  await expect(
    device.run(await kernelOf("1"), { size: plane, bind: { source: plane, result: plane } }),
  ).rejects.toThrow("died");
});

test("a device that is closed fails the dispatch under way, and any later one", async () => {
  const device = new CpuDevice(1, () => ({
    lane: { addKernel() {}, run: () => new Promise(() => device.destroy()) },
    stop() {},
  }));
  const [plane, kernel] = [device.plane({ width: 1, height: 1 }, 4), await kernelOf("1")];
  const run = () => device.run(kernel, { size: plane, bind: { source: plane, result: plane } });
  await expect(run()).rejects.toThrow("closed");
  await expect(run()).rejects.toThrow("closed");
});

test("the heap reuses what is freed, and keeps what is not", () => {
  const heap = new Heap();
  const kept = heap.add(Uint8Array.of(1, 2, 3));
  let previous = heap.add(new Uint8Array(1e6));
  for (let round = 0; round < 100; round++) {
    const next = heap.add(new Uint8Array(1e6 - 1000 * (round % 7)));
    heap.remove(previous);
    previous = next;
  }
  expect(heap.memory.buffer.byteLength).toBeLessThan(4.2e6);
  expect([...heap.view(kept, 3)]).toEqual([1, 2, 3]);
});
