import { bindingsFor, type Device, type Dispatch, GpuFailure, overridesOf, rowsOf, type Size } from "../device.ts";
import type { Kernel } from "../kernel.ts";
import { pack } from "../../../shaders/struct.ts";
import { GpuBuffer, GpuPlane } from "./buffers.ts";
import { failureOf, withPatience } from "./patience.ts";

/** Seconds to wait for the GPU before it counts as hung. A slice of work takes well under one. */
const PATIENCE = { work: 15, compiling: 90 };
/** A software adapter shares the cores with everything else. */
const SOFTWARE_SLOWNESS = 20;

const BUFFER_TYPES = { uniform: "uniform", read: "read-only-storage", write: "storage" } as const;

/** A kernel's objects on the GPU, with a pipeline for each set of overrides. */
interface Program {
  module: Promise<GPUShaderModule>;
  layout: GPUBindGroupLayout;
  uniforms: Map<string, GPUBuffer>;
  pipelines: Map<string, Promise<GPUComputePipeline>>;
}

/** Runs the kernels' WGSL through WebGPU. */
export class GpuDevice implements Device {
  readonly backend = "webgpu";
  readonly maxBufferBytes: number;
  #device: GPUDevice;
  #programs = new Map<Kernel, Program>();
  /** WebGPU reports errors late and carries on, which would leave a black picture. `idle` throws them. */
  #failure?: GpuFailure;
  #slowness: number;

  static async open(adapter: GPUAdapter): Promise<GpuDevice> {
    const { maxStorageBufferBindingSize, maxBufferSize } = adapter.limits;
    const device = await withPatience(
      PATIENCE.work,
      adapter.requestDevice({ label: "kerf", requiredLimits: { maxStorageBufferBindingSize, maxBufferSize } }),
    );
    const { description, vendor, architecture } = adapter.info;
    return new GpuDevice(adapter, device, description || `${vendor} ${architecture}`.trim());
  }

  private constructor(
    /** In Node, the device works only while this is held. */
    public adapter: GPUAdapter | undefined,
    device: GPUDevice,
    readonly description: string,
  ) {
    this.#device = device;
    this.maxBufferBytes = Math.min(device.limits.maxStorageBufferBindingSize, device.limits.maxBufferSize);
    this.#slowness = adapter?.info.isFallbackAdapter ? SOFTWARE_SLOWNESS : 1;
    // Safari has the event, but no `onuncapturederror`.
    device.addEventListener("uncapturederror", ({ error }) => void (this.#failure ??= failureOf(error.message)));
    void device.lost.then(() => (this.#failure ??= new GpuFailure("The GPU was lost.", true)));
  }

  upload(bytes: ArrayBuffer): GpuBuffer {
    const table = new GpuBuffer(this.#device, "table", bytes.byteLength);
    this.#device.queue.writeBuffer(table.buffer, 0, bytes);
    return table;
  }

  plane(size: Size, bytesPerCell: number): GpuPlane {
    return new GpuPlane(this.#device, size, bytesPerCell, (work) => this.#finished(work));
  }

  async run<Bindings, Overrides>(
    kernel: Kernel<Bindings, Overrides>,
    dispatch: Dispatch<Bindings, Overrides>,
  ): Promise<void> {
    await this.#submit(kernel as Kernel, dispatch as Dispatch);
  }

  async idle(): Promise<void> {
    await this.#finished();
  }

  destroy(): void {
    this.#device.destroy();
    this.adapter = undefined;
  }

  /** Waits for all the work so far, and for something that follows from it. */
  async #finished(sequel?: Promise<unknown>): Promise<void> {
    const { queue } = this.#device;
    const work = Promise.all([queue.onSubmittedWorkDone(), sequel]);
    // Left alone, Firefox looks for finished work only ten times a second. It also looks at each submission.
    await this.#awaited(PATIENCE.work, work, () => queue.submit([]));
  }

  async #awaited<Result>(seconds: number, work: Promise<Result>, tick?: () => void): Promise<Result> {
    const result = await withPatience(seconds * this.#slowness, work, tick).catch(async (error: unknown) => {
      // News of a loss can come just after the failures that it causes.
      await new Promise((resolve) => setTimeout(resolve));
      throw this.#failure ?? error;
    });
    if (this.#failure) throw this.#failure;
    return result;
  }

  async #submit(kernel: Kernel, dispatch: Dispatch): Promise<void> {
    const device = this.#device;
    const label = kernel.name;
    const program = this.#programOf(kernel);
    // WebGPU refuses a value for an override that the kernel does not declare.
    const constants = Object.entries(overridesOf(dispatch)).filter(([name]) => kernel.overrides.includes(name));
    const pipeline = await this.#pipelineOf(program, label, Object.fromEntries(constants));
    const rows = rowsOf(dispatch);
    if (rows.end === rows.first) return;
    const bound = bindingsFor(dispatch, rows);
    const entries = kernel.bindings.map((binding) => {
      const value = bound[binding.name];
      const buffer = program.uniforms.get(binding.name) ?? (value as GpuBuffer).buffer;
      if (binding.use === "uniform") device.queue.writeBuffer(buffer, 0, pack(binding.struct, [value]));
      return { binding: binding.slot, resource: { buffer } };
    });

    const encoder = device.createCommandEncoder({ label });
    const pass = encoder.beginComputePass({ label });
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, device.createBindGroup({ label, layout: program.layout, entries }));
    pass.dispatchWorkgroups(
      Math.ceil(dispatch.size.width / kernel.workgroup.width),
      Math.ceil((rows.end - rows.first) / kernel.workgroup.height),
    );
    pass.end();
    device.queue.submit([encoder.finish()]);
  }

  #programOf(kernel: Kernel): Program {
    const known = this.#programs.get(kernel);
    if (known) return known;
    const label = kernel.name;
    const entries = kernel.bindings.map(({ slot, use }) => ({
      binding: slot,
      visibility: GPUShaderStage.COMPUTE,
      buffer: { type: BUFFER_TYPES[use] },
    }));
    const program: Program = {
      module: this.#compile(kernel),
      layout: this.#device.createBindGroupLayout({ label, entries }),
      uniforms: new Map(),
      pipelines: new Map(),
    };
    const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
    for (const binding of kernel.bindings) {
      if (binding.use !== "uniform") continue;
      program.uniforms.set(
        binding.name,
        this.#device.createBuffer({ label: binding.name, size: binding.struct.bytes, usage }),
      );
    }
    this.#programs.set(kernel, program);
    return program;
  }

  /** A shader that does not compile fails its own runs, and leaves the device fit for others. */
  async #compile({ name: label, wgsl: code }: Kernel): Promise<GPUShaderModule> {
    this.#device.pushErrorScope("validation");
    const module = this.#device.createShaderModule({ label, code });
    const error = await this.#device.popErrorScope();
    if (error) throw failureOf(error.message);
    return module;
  }

  #pipelineOf({ module, layout, pipelines }: Program, label: string, constants: Record<string, number>) {
    const key = JSON.stringify(constants);
    if (!pipelines.has(key)) {
      const pipelineLayout = this.#device.createPipelineLayout({ label, bindGroupLayouts: [layout] });
      const create = (compiled: GPUShaderModule) =>
        this.#device.createComputePipelineAsync({
          label,
          layout: pipelineLayout,
          compute: { module: compiled, constants },
        });
      pipelines.set(key, this.#awaited(PATIENCE.compiling, module.then(create)));
    }
    return pipelines.get(key)!;
  }
}
