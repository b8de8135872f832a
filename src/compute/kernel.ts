import type { Struct } from "../../shaders/struct.ts";

export type Binding = { name: string; slot: number } & (
  { use: "read" | "write" } | { use: "uniform"; struct: Struct; /** In the WebAssembly memory. */ address: number }
);

/** One compute shader, for both back ends: the default export of a file in `shaders/kernels`. */
export interface Kernel<Bindings = Record<string, unknown>, Overrides = Record<string, boolean | number>> {
  name: string;
  wgsl: string;
  /** The same shader as a WebAssembly module, in base64. */
  wasm: string;
  /** How much of the start of its memory that module keeps for itself. */
  staticBytes: number;
  workgroup: { width: number; height: number };
  bindings: Binding[];
  overrides: string[];
  /** Carries the types only. */
  inputs?: { bindings: Bindings; overrides: Overrides };
}
