import { defineConfig } from "vitest/config";
import { wgsl } from "./tools/wgsl-to-wasm/plugin.ts";

export default defineConfig({
  plugins: [wgsl()],
  test: {
    include: ["{src,shaders,tools}/**/*.test.ts"],
    globalSetup: "test/install-programs.ts",
    maxWorkers: "100%",
    // Only a guard against hangs: speed is measured by the benchmark.
    testTimeout: 900_000,
  },
});
