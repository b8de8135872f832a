declare module "*?overlay=bench/stack-walk" {
  const kernel: typeof import("./kernels/trace.wgsl").default;
  export default kernel;
}

declare module "*?overlay=shaders/lab/overlay" {
  const kernel: import("../src/compute/kernel.ts").Kernel;
  export default kernel;
}
