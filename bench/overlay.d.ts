declare module "*?overlay=bench/stack-walk" {
  const kernel: typeof import("../shaders/kernels/trace.wgsl").default;
  export default kernel;
}
