import type { FnElem } from "wesl/core";
import type { Sources } from "../../shaders/link.ts";
import type { Binding, Kernel } from "../../src/compute/kernel.ts";
import { assemble } from "./assemble.ts";
import { layoutOf } from "./layout.ts";
import * as programs from "./program.ts";
import { attributeOf, constantNumbers, declarationsOf, nameOf, type Program } from "./program.ts";
import { fieldOf } from "./reflect.ts";
import { entryPointOf, translate } from "./translate.ts";

export const boundVariablesOf = (program: Program) =>
  declarationsOf(program, "gvar").filter((variable) => attributeOf(variable, "binding"));

export async function kernelOf(program: Program, entry: FnElem): Promise<Kernel> {
  const { text, uniformAddresses, staticBytes } = translate(program, entry);
  const numbers = (...attribute: Parameters<typeof attributeOf>) =>
    attributeOf(...attribute)!.params!.flatMap(({ expression }) => constantNumbers(program, expression));
  const bindings = boundVariablesOf(program).map((variable): Binding => {
    const [name, slot] = [nameOf(variable), numbers(variable, "binding")[0]!];
    const address = uniformAddresses[name];
    if (address === undefined)
      return { name, slot, use: variable.template?.[1]?.name === "read_write" ? "write" : "read" };
    const type = programs.declaredType(program, variable);
    return { name, slot, use: "uniform", address, struct: { bytes: layoutOf(type).size, field: fieldOf(type) } };
  });
  const [width = 1, height = 1] = numbers(entry, "workgroup_size");
  return {
    name: entry.name.ident.originalName,
    wgsl: program.wgsl,
    wasm: Buffer.from(await assemble(text)).toString("base64"),
    workgroup: { width, height },
    bindings,
    overrides: declarationsOf(program, "override").map(nameOf),
    staticBytes,
  };
}

/** Links a module that has a compute entry point, and translates it. */
export async function compileKernel(sources: Sources, root: string): Promise<Kernel> {
  const program = await programs.linkProgram(sources, root);
  const entry = entryPointOf(program);
  if (!entry) throw new Error(`${root} has no @compute function.`);
  return kernelOf(program, entry);
}
