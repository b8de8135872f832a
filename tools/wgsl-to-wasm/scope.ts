import type { DeclIdent, FnElem } from "wesl/core";
import type { Assembler } from "./assembler.ts";
import type { Operand, Place } from "./places.ts";
import type { Program } from "./program.ts";

/** What is in force at one point of the function being translated. */
export interface Scope {
  program: Program;
  asm: Assembler;
  /** WGSL has no recursion, so one table serves all functions: a name means its latest inlined copy. */
  names: Map<DeclIdent, Operand>;
  /** Emits a function's body in place, and gives its result. */
  inline(callee: FnElem, args: Operand[]): Operand | undefined;
  result?: Place;
  returnLabel?: string;
  breakLabel?: string;
  continueLabel?: string;
}
