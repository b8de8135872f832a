/** What importing a `.wgsl` file gives: its structs' layouts, its numeric constants, and its kernel by default. */
import * as wesl from "wesl/core";
import { boundVariablesOf, kernelOf } from "./compile.ts";
import { layoutOf } from "./layout.ts";
import { constantNumbers, declarationsOf, declaredType, nameOf, type Program } from "./program.ts";
import { fieldOf, hostTypeOf } from "./reflect.ts";
import { entryPointOf } from "./translate.ts";

const structsOf = (program: Program) =>
  declarationsOf(program, "struct").map(
    (struct) => wesl.typeOfDecl(struct.name.ident, program.types) as wesl.StructType,
  );

const scalarConstantsOf = (program: Program) =>
  declarationsOf(program, "const").filter((constant) => declaredType(program, constant).kind === "scalar");

export async function moduleCode(program: Program): Promise<string> {
  const entry = entryPointOf(program);
  if (entry) return `export default ${JSON.stringify(await kernelOf(program, entry))};`;
  return [
    ...structsOf(program).map(
      (type) => `export const ${type.name} = ${JSON.stringify({ bytes: layoutOf(type).size, field: fieldOf(type) })};`,
    ),
    ...scalarConstantsOf(program).map(
      (constant) => `export const ${nameOf(constant)} = ${constantNumbers(program, constant.init!)[0]};`,
    ),
  ].join("\n");
}

/** @param root The path from the shader's folder to the project's. */
export function moduleTypes(program: Program, root: string): string {
  if (entryPointOf(program)) {
    const bindings = boundVariablesOf(program).map((variable) => {
      const isUniform = variable.template?.[0]?.name === "uniform";
      return `${nameOf(variable)}: ${isUniform ? hostTypeOf(declaredType(program, variable)) : "DeviceBuffer"}`;
    });
    const overrides = declarationsOf(program, "override").map(
      (override) =>
        `${nameOf(override)}: ${wesl.sameType(declaredType(program, override), wesl.boolType) ? "boolean" : "number"}`,
    );
    return `import type { DeviceBuffer } from "${root}/src/compute/device.ts";
import type { Kernel } from "${root}/src/compute/kernel.ts";
declare const kernel: Kernel<{ ${bindings.join("; ")} }, { ${overrides.join("; ")} }>;
export default kernel;\n`;
  }
  return [
    `import type { Struct } from "${root}/shaders/struct.ts";`,
    ...structsOf(program).map(
      (type) =>
        `export type ${type.name} = ${hostTypeOf(type)};\nexport declare const ${type.name}: Struct<${type.name}>;`,
    ),
    ...scalarConstantsOf(program).map((constant) => `export declare const ${nameOf(constant)}: number;`),
  ].join("\n");
}
