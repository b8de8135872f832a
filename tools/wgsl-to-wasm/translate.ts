/**
 * A compute entry point, as the text of a WebAssembly module.
 *
 * The module imports `host.memory`. It exports `prepare()`, which fills the start of that memory with its
 * constants; a global for each storage buffer's address; and `row(y, width)`, which runs one row of invocations.
 * An `override` is a global here, and becomes a constant that the host fills in.
 */
import * as wesl from "wesl/core";
import { Assembler } from "./assembler.ts";
import { staticPlace } from "./places.ts";
import { attributeOf, declarationsOf, declaredType, locating, nameOf, type Program, Unsupported } from "./program.ts";
import type { Scope } from "./scope.ts";
import { declareVariable, inlineCall } from "./statements.ts";
import { concatenate, isFloat, type Simple } from "./values.ts";

export interface Translation {
  text: string;
  /** Where the host writes each uniform, by name. */
  uniformAddresses: Record<string, number>;
  /** Memory from here on is the host's. */
  staticBytes: number;
}

export const entryPointOf = (program: Program) =>
  declarationsOf(program, "fn").find((fn) => attributeOf(fn, "compute"));

export function translate(program: Program, entry: wesl.FnElem): Translation {
  const asm = new Assembler();
  const scope: Scope = { program, asm, names: new Map(), inline: (callee, args) => inlineCall(scope, callee, args) };
  const globals: string[] = [];
  const uniformAddresses: Record<string, number> = {};
  const exportGlobal = (name: string) => {
    globals.push(`(global $${name} (export "${name}") (mut i32) (i32.const 0))`);
    return `(global.get $${name})`;
  };

  for (const [index, override] of declarationsOf(program, "override").entries()) {
    const type = declaredType(program, override);
    if (type.kind !== "scalar" || isFloat(type)) program.fail(override, "an override must be a bool or an integer");
    scope.names.set(override.name.decl.ident, { type, code: exportGlobal(`override${index}`) });
  }
  const privates: wesl.GlobalVarElem[] = [];
  for (const variable of declarationsOf(program, "gvar")) {
    locating(program, variable, () => {
      const [type, space] = [declaredType(program, variable), variable.template?.[0]?.name];
      const { ident } = variable.name.decl;
      if (space === "private") {
        privates.push(variable);
      } else if (space === "storage") {
        scope.names.set(ident, {
          place: "memory",
          type,
          address: asm.hold("i32", exportGlobal(nameOf(variable))),
          offset: 0,
        });
      } else if (space === "uniform") {
        const place = staticPlace(asm, type);
        uniformAddresses[nameOf(variable)] = place.offset;
        scope.names.set(ident, place);
      } else {
        throw new Unsupported("textures, samplers or workgroup memory");
      }
    });
  }

  asm.nest("loop $invocation", () => {
    for (const variable of privates) declareVariable(scope, variable);
    inlineCall(
      scope,
      entry,
      entry.params.map((param) => invocationId(scope, param)),
    );
    asm.emit("(br_if $invocation (i32.lt_u (local.tee $x (i32.add (local.get $x) (i32.const 1))) (local.get $width)))");
  });

  const pool = asm.pool.flatMap((vector) => [...vector]).map((byte) => `\\${byte.toString(16).padStart(2, "0")}`);
  const text = `(module
    (import "host" "memory" (memory 1))
    ${globals.join("\n")}
    (data $pool "${pool.join("")}")
    (func (export "prepare") (memory.init $pool (i32.const 0) (i32.const 0) (i32.const ${pool.length})))
    (func (export "row") (param $y i32) (param $width i32) (local $x i32)
      ${asm.locals.join(" ")}
      ${asm.code.join("\n")}))`;
  return { text, uniformAddresses, staticBytes: asm.staticBytes };
}

function invocationId({ asm, program }: Scope, param: wesl.FnParamElem): Simple {
  const isId = param.attributes?.some(
    ({ attribute }) => attribute.kind === "@builtin" && attribute.param.name === "global_invocation_id",
  );
  if (!isId) program.fail(param, "the only built-in value that the translator supports is global_invocation_id");
  const coordinates = ["(local.get $x)", "(local.get $y)", "(i32.const 0)"].map((code) => ({
    type: wesl.u32Type,
    code,
  }));
  return concatenate(asm, wesl.vecType(3, wesl.u32Type), coordinates);
}
