import * as wesl from "wesl/core";
import { builtins } from "./builtins.ts";
import { partsOf } from "./layout.ts";
import { binary, bitcast, convert, unary } from "./operators.ts";
import { elementAt, load, type Operand, partOf } from "./places.ts";
import { declarationsOf, declaredType, locating, numbersOf, Unsupported } from "./program.ts";
import type { Scope } from "./scope.ts";
import * as values from "./values.ts";
import { type Simple, simple, type Value } from "./values.ts";

type Expression = wesl.ExpressionElem;

/** `expected` settles what an abstract number, such as a bare `1`, becomes. */
export function evaluate(scope: Scope, expression: Expression, expected?: wesl.Type): Value {
  return load(scope.asm, resolve(scope, expression, expected));
}

/** Like `evaluate`, but leaves a variable or a part of one unread, so that it can be assigned to. */
export function resolve(scope: Scope, expression: Expression, expected?: wesl.Type): Operand {
  return locating(scope.program, expression, () => {
    const constant = wesl.evalConstExpr(expression, scope.program.types);
    if (constant) return values.constant(scope.asm, concrete(constant.type, expected), numbersOf(constant));
    const operand = resolveAtRunTime(scope, expression);
    if (!operand) throw new Unsupported("this expression");
    return operand;
  });
}

function concrete(type: wesl.Type, expected?: wesl.Type): wesl.Type {
  if (!expected || !wesl.isAbstract(type)) return wesl.concretize(type);
  const element = wesl.elemScalar(expected);
  return element && values.isSimpleType(type) ? values.typeOfWidth(values.widthOf(type), element) : expected;
}

/** Evaluates operands that must agree on their component type. */
function evaluateAlike(scope: Scope, expressions: Expression[]): Value[] {
  const elements = expressions.flatMap((each) => wesl.elemScalar(wesl.typeOfExpr(each, scope.program.types)) ?? []);
  const numeric = elements.filter((element) => element.scalar !== "bool");
  const shared = numeric.reduce<wesl.Type | undefined>((a, b) => (a && wesl.commonType(a, b)) ?? a ?? b, undefined);
  return expressions.map((each) => evaluate(scope, each, shared && wesl.concretize(shared)));
}

function resolveAtRunTime(scope: Scope, expression: Expression): Operand | undefined {
  const { asm } = scope;
  switch (expression.kind) {
    case "ref":
      return scope.names.get(wesl.refDecl(expression.ident, scope.program.types.bindings)!);
    case "parenthesized-expression":
      return resolve(scope, expression.expression);
    case "component-expression":
      return elementAt(asm, resolve(scope, expression.base), simple(evaluate(scope, expression.access)));
    case "component-member-expression":
      return member(scope, resolve(scope, expression.base), expression.access.name);
    case "unary-expression": {
      const operator = expression.operator.value;
      if (operator === "&" || operator === "*") return resolve(scope, expression.expression);
      return unary(asm, operator, simple(evaluate(scope, expression.expression)));
    }
    case "binary-expression":
      return binaryExpression(scope, expression);
    case "call-expression":
      return call(scope, expression);
    default:
      return undefined;
  }
}

function member({ asm }: Scope, whole: Operand, name: string): Operand {
  if (whole.type.kind === "struct") {
    const index = whole.type.members.findIndex((each) => each.name === name);
    if (index < 0) throw new Unsupported(`${name}, which is no member of ${whole.type.name}`);
    return partOf(asm, whole, index);
  }
  const lanes = [...name].map((letter) => "xyzwrgba".indexOf(letter) % 4);
  return lanes.length === 1 ? partOf(asm, whole, lanes[0]!) : values.swizzle(asm, simple(load(asm, whole)), lanes);
}

function binaryExpression(scope: Scope, { operator: { value: operator }, left, right }: wesl.BinaryExpression): Simple {
  const { asm } = scope;
  if (operator === "&&" || operator === "||") {
    const result = values.compute(asm, wesl.boolType, simple(evaluate(scope, left)).code);
    asm.nest(`if ${operator === "&&" ? result.code : `(i32.eqz ${result.code})`}`, () =>
      asm.nest("then", () => asm.assign(result.code, simple(evaluate(scope, right)).code)),
    );
    return result;
  }
  const isShift = operator === "<<" || operator === ">>";
  const [a, b] = isShift ? [evaluate(scope, left), evaluate(scope, right)] : evaluateAlike(scope, [left, right]);
  return binary(asm, operator, a!, b!);
}

/** What a name or a parameter is bound to: a pointer stays a place, and anything else is read now. */
export function bindable(scope: Scope, expression: Expression, type: wesl.Type): Operand {
  return type.kind === "ptr" ? resolve(scope, expression) : evaluate(scope, expression, type);
}

export function call(scope: Scope, expression: wesl.FunctionCallExpression): Operand | undefined {
  const { asm, program } = scope;
  const { function: callee, arguments: args } = expression;
  const name = (callee.kind === "ref" ? callee.ident : callee.name).originalName;
  const named = (wanted: string) => declarationsOf(program, "fn").find((fn) => fn.name.ident.originalName === wanted);
  const declared = named(name);
  if (declared) {
    const bound = args.map((arg, i) => bindable(scope, arg, declaredType(program, declared.params[i]!)));
    return scope.inline(declared, bound);
  }

  const type = wesl.concretize(wesl.typeOfExpr(expression, program.types));
  if (type.kind === "unknown") throw new Unsupported(`${name} with these arguments`);
  if (/^(vec\d|mat\dx\d|array$|[fiu]32$|bool$)/.test(name) || (type.kind === "struct" && type.name === name)) {
    return construct(scope, type, args);
  }
  const [builtin, polyfill] = [builtins[name], named(`polyfill_${name}`)];
  if (!values.isSimpleType(type) || !(builtin || polyfill || name === "bitcast")) throw new Unsupported(name);
  const operands = evaluateAlike(scope, args).map(simple) as [Simple, Simple, Simple];
  if (builtin) return builtin(asm, ...operands);
  if (!polyfill) return bitcast(asm, operands[0], type);
  const widened = operands.map((operand, i) => {
    const wanted = declaredType(program, polyfill.params[i]!) as Simple["type"];
    if (values.isFloat(wanted) !== values.isFloat(operand.type)) throw new Unsupported(`${name} of this type`);
    return { type: wanted, code: operand.code };
  });
  return { type, code: simple(load(asm, scope.inline(polyfill, widened)!)).code };
}

function construct(scope: Scope, type: wesl.Type, args: Expression[]): Value {
  if (args.length === 0) return values.constant(scope.asm, type, []);
  if (!values.isSimpleType(type)) {
    const parts = partsOf(type);
    if (parts.length !== args.length) throw new Unsupported("building a matrix from single numbers");
    return { type, parts: args.map((arg, i) => evaluate(scope, arg, parts[i])) };
  }
  const element = values.elementOf(type);
  const pieces = args.map((arg) => convert(scope.asm, simple(evaluate(scope, arg, element)), element));
  return type.kind === "vector" ? values.concatenate(scope.asm, type, pieces) : pieces[0]!;
}
