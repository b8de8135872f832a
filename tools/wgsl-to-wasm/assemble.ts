import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";

import { OVERRIDE_MARK } from "../../src/compute/cpu/specialise.ts";

const CACHE = "node_modules/.cache/wgsl-to-wasm";

/** Optimised WebAssembly from its text. Binaryen takes seconds to load and run, so results are kept. */
export async function assemble(text: string): Promise<Uint8Array<ArrayBuffer>> {
  const key = createHash("sha256").update(text).update(optimise.toString()).digest("hex");
  const path = `${CACHE}/${key}.wasm`;
  if (!existsSync(path)) {
    const draft = `${path}.${crypto.randomUUID()}`;
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(draft, await optimise(text));
    renameSync(draft, path);
  }
  return new Uint8Array(readFileSync(path));
}

async function optimise(text: string): Promise<Uint8Array> {
  const { default: binaryen } = await import("binaryen");
  const { SIMD128, MutableGlobals, NontrappingFPToInt, BulkMemory, BulkMemoryOpt } = binaryen.Features;
  const module = binaryen.parseText(text);
  try {
    module.setFeatures(SIMD128 | MutableGlobals | NontrappingFPToInt | BulkMemory | BulkMemoryOpt);
    if (!module.validate()) throw new Error("The translator wrote invalid WebAssembly.");
    binaryen.setOptimizeLevel(2);
    binaryen.setShrinkLevel(0);
    // Lets it drop the loads of struct members that go unused.
    binaryen.setTrapsNeverHappen(true);
    module.optimize();
    // Overrides stay globals until now, so that the optimiser assumes nothing about them.
    const marked = binaryen.parseText(
      module
        .emitText()
        .replace(/\(global\.get \$override(\d+)\)/g, (_, index) => `(i32.const ${OVERRIDE_MARK + Number(index)})`),
    );
    marked.setFeatures(module.getFeatures());
    const bytes = marked.emitBinary();
    marked.dispose();
    return bytes;
  } finally {
    module.dispose();
  }
}
