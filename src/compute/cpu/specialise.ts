/**
 * Gives a kernel's overrides their values. The translator leaves a marked `i32.const` wherever one is read.
 * Filling those in lets the engine compile out what a scene does not use, as a GPU's compiler does.
 */
import type { Kernel } from "../kernel.ts";

/** The first override's mark; the others count up from it. */
export const OVERRIDE_MARK = 0x5a3c9600;
const I32_CONST = 0x41;

/** The instruction, with its signed LEB128 operand padded to five bytes. */
const constantOf = (value: number) =>
  String.fromCharCode(
    I32_CONST,
    ...[0, 7, 14, 21, 28].map((shift) => ((value >> shift) & 0x7f) | (shift < 28 ? 0x80 : 0)),
  );

export function specialise(kernel: Kernel, overrides: Record<string, number>): Uint8Array<ArrayBuffer> {
  let code = atob(kernel.wasm);
  kernel.overrides.forEach((name, index) => {
    if (overrides[name] === undefined) throw new Error(`The kernel ${kernel.name} needs a value for ${name}.`);
    code = code.split(constantOf(OVERRIDE_MARK + index)).join(constantOf(overrides[name]));
  });
  return new Uint8Array(code.length).map((_, at) => code.charCodeAt(at));
}
