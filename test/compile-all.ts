import { primitiveKernel } from "../src/query/own-kernels.ts";

const modules = [
  import.meta.glob("../shaders/kernels/*.wgsl", { eager: true }),
  import.meta.glob("../shaders/lab/{survey,replay}.wgsl", { eager: true, query: "?overlay=shaders/lab/overlay" }),
];

const BALLS = `
  import package::math::ray::Ray;
  struct Item { center: vec3f, radius: f32 }
  fn spanOf(item: Item, ray: Ray) -> vec2f { return vec2f(item.radius); }
  fn nearestOf(item: Item, point: vec3f) -> vec3f { return item.center; }`;

/** Builds each kernel's pipeline with every feature on, within the lowest limits that the browser can hold it to. */
export async function compileAll() {
  const adapter = await navigator.gpu.requestAdapter({ featureLevel: "compatibility" });
  const device = await adapter.requestDevice();
  const kernels = modules.flatMap(Object.values).flatMap((module) => module.default ?? []);
  const broken = { name: "broken", wgsl: "@compute @workgroup_size(1) fn main() { let x: u32 = 0.5; }", overrides: [] };
  const faults = {};
  for (const { name, wgsl, overrides } of [...kernels, await primitiveKernel({ wgsl: BALLS }), broken]) {
    const module = device.createShaderModule({ code: wgsl });
    const constants = Object.fromEntries(overrides.map((key) => [key, 1]));
    const { messages } = await module.getCompilationInfo();
    await device
      .createComputePipelineAsync({ layout: "auto", compute: { module, constants } })
      .catch(({ message }) => (faults[name] = messages[0]?.message ?? message));
  }
  return { count: kernels.length, faults };
}
