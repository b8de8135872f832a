import { Placement } from "../shaders/ifs/system.wgsl";
import { compileKernel } from "../tools/wgsl-to-wasm/compile.ts";
import { readSources } from "../tools/wgsl-to-wasm/program.ts";
import { deviceFor } from "./devices.ts";

const WIDTH = 64;
const sources = readSources("shaders");
const kernels = new Map();

/**
 * Runs some WGSL once for each row of numbers. The body reads its row with `given(i)` and writes with `answer(i, v)`,
 * four numbers at a time. Gives a row of `4 * answers` numbers for each.
 */
export async function probe(backend, { header = "", body, answers = 1, bind = {}, overrides = {} }, rows) {
  const givens = Math.ceil(rows[0].length / 4);
  const source = `
    import package::kernels::grid::{cellOf, indexOf, isOutside};
    ${header}
    @group(0) @binding(30) var<storage> probeGivens: array<vec4f>;
    @group(0) @binding(31) var<storage, read_write> probeAnswers: array<vec4f>;
    var<private> row: u32 = 0;
    fn given(index: u32) -> vec4f { return probeGivens[row * ${givens} + index]; }
    fn answer(index: u32, value: vec4f) { probeAnswers[row * ${answers} + index] = value; }
    @compute @workgroup_size(${WIDTH})
    fn probe(@builtin(global_invocation_id) invocation: vec3u) {
      row = indexOf(cellOf(invocation));
      ${body}
    }`;
  if (!kernels.has(source))
    kernels.set(source, await compileKernel({ ...sources, "probe.wgsl": source }, "probe.wgsl"));

  const size = { width: WIDTH, height: Math.ceil(rows.length / WIDTH) };
  const input = new Float32Array(4 * givens * WIDTH * size.height);
  for (let index = 0; index < WIDTH * size.height; index++) input.set(rows[index % rows.length], 4 * givens * index);
  const device = await deviceFor(backend);
  const [probeGivens, probeAnswers] = [device.upload(input.buffer), device.plane(size, 16 * answers)];
  const placements = device.upload(new ArrayBuffer(Placement.bytes));
  const kernel = kernels.get(source);
  await device.run(kernel, {
    size,
    overrides: Object.fromEntries(kernel.overrides.map((name) => [name, overrides[name] ?? name !== "HAS_PLACED"])),
    bind: { placements, ...bind, probeGivens, probeAnswers },
  });
  const output = new Float32Array(await probeAnswers.read());
  placements.destroy();
  probeGivens.destroy();
  probeAnswers.destroy();
  return rows.map((_, index) => [...output.subarray(4 * answers * index, 4 * answers * (index + 1))]);
}
