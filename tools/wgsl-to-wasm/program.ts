import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import * as wesl from "wesl/core";
import { linkShader, type Sources } from "../../shaders/link.ts";
import { mendPrecedence } from "./precedence.ts";

export interface Span {
  start: number;
  end: number;
}

/** One module with everything that it imports, parsed and with its names bound. */
export interface Program {
  wgsl: string;
  declarations: wesl.AbstractElem[];
  types: wesl.TypeContext;
  /** Stops the build, naming the file and line that `span` came from. */
  fail(span: Span, problem: string): never;
}

export function readSources(root: string): Sources {
  const paths = readdirSync(root, { recursive: true, encoding: "utf8" });
  return Object.fromEntries(
    paths
      .filter((path) => path.endsWith(".wgsl"))
      .map((path) => [path.replaceAll(sep, "/"), readFileSync(join(root, path), "utf8")]),
  );
}

const polyfills = readFileSync(new URL("polyfills.wgsl", import.meta.url), "utf8");

export async function linkProgram(sources: Sources, root: string): Promise<Program> {
  const linked = await linkShader(sources, root);
  const src = `${linked.dest}\n${polyfills}`;
  const rootAst = wesl.parseSrcModule({ modulePath: "package::linked", debugFilePath: root, src });
  mendPrecedence(rootAst.moduleElem);
  const { bindings } = wesl.bindIdents({ rootAst, resolver: { resolveModule: () => undefined } });
  return {
    wgsl: linked.dest,
    declarations: rootAst.moduleElem.decls,
    types: { bindings },
    fail(span, problem) {
      const { src: file, position } = linked.sourceMap.destToSrc(span.start);
      const line = file.text.slice(0, position).split("\n").length;
      // The linker reports every module under its own file ending.
      const path = (file.path ?? root).replace(/\.wesl$/, ".wgsl");
      const [excerpt] = src.slice(span.start, span.end).split("\n");
      throw new Error(`${path}:${line}: ${problem}: ${excerpt}`);
    },
  };
}

type Declaration = wesl.ElemKindMap & { fn: wesl.FnElem };

export function declarationsOf<Kind extends keyof Declaration>(program: Program, kind: Kind) {
  return program.declarations.filter((declaration) => declaration.kind === kind) as Declaration[Kind][];
}

interface Named {
  name: wesl.TypedDeclElem;
}

export const nameOf = (declaration: Named) => declaration.name.decl.ident.originalName;

export const declaredType = (program: Program, declaration: Named) =>
  wesl.typeOfDecl(declaration.name.decl.ident, program.types);

export function attributeOf(declaration: wesl.HasAttributes, name: string) {
  return declaration.attributes
    ?.map(({ attribute }) => attribute)
    .find((found): found is wesl.StandardAttribute => found.kind === "@attribute" && found.name === name);
}

/** The numbers in a constant, in order. */
export function numbersOf(constant: wesl.ConstValue): number[] {
  return constant.kind === "scalar" ? [Number(constant.value)] : constant.elements.flatMap(numbersOf);
}

export function constantNumbers(program: Program, expression: wesl.ExpressionElem): number[] {
  const constant = wesl.evalConstExpr(expression, program.types);
  return constant ? numbersOf(constant) : program.fail(expression, "expected a constant");
}

/** Thrown where no source position is at hand; the nearest expression or statement adds it. */
export class Unsupported extends Error {}

export function locating<Result>(program: Program, span: Span, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unsupported) program.fail(span, `the translator does not support ${error.message}`);
    throw error;
  }
}
