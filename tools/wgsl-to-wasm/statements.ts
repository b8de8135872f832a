import * as wesl from "wesl/core";
import { bindable, call, evaluate, resolve } from "./expressions.ts";
import { binary } from "./operators.ts";
import { load, newVariable, type Operand, store } from "./places.ts";
import { declaredType, locating, Unsupported } from "./program.ts";
import type { Scope } from "./scope.ts";
import { constant, simple } from "./values.ts";

export function inlineCall(outer: Scope, callee: wesl.FnElem, args: Operand[]): Operand | undefined {
  const { asm, program } = outer;
  callee.params.forEach((param, i) => outer.names.set(param.name.decl.ident, args[i]!));
  const result = callee.returnType && newVariable(asm, wesl.resolveTypeRef(callee.returnType, program.types));
  const returnLabel = asm.label();
  asm.nest(`block ${returnLabel}`, () => statement({ ...outer, result, returnLabel }, callee.body));
  return result;
}

export function declareVariable(scope: Scope, declaration: wesl.VarElem | wesl.GlobalVarElem): void {
  const type = declaredType(scope.program, declaration);
  const variable = newVariable(scope.asm, type);
  store(
    scope.asm,
    variable,
    declaration.init ? evaluate(scope, declaration.init, type) : constant(scope.asm, type, []),
  );
  scope.names.set(declaration.name.decl.ident, variable);
}

/** Jumps to a label if a condition is `wanted`. `&&` and `||` become jumps too, which V8 does not find by itself. */
function branch(scope: Scope, condition: wesl.ExpressionElem, wanted: boolean, label: string): void {
  const { asm } = scope;
  if (condition.kind === "parenthesized-expression") return branch(scope, condition.expression, wanted, label);
  if (condition.kind !== "binary-expression" || !["&&", "||"].includes(condition.operator.value)) {
    const { code } = simple(evaluate(scope, condition));
    return asm.emit(`(br_if ${label} ${wanted ? code : `(i32.eqz ${code})`})`);
  }
  const decisive = condition.operator.value === "||";
  const past = asm.label();
  asm.nest(`block ${past}`, () => {
    branch(scope, condition.left, decisive, decisive === wanted ? label : past);
    branch(scope, condition.right, wanted, label);
  });
}

function ifStatement(scope: Scope, node: wesl.IfElem): void {
  const { asm } = scope;
  const [end, otherwise] = [asm.label(), asm.label()];
  asm.nest(`block ${end}`, () => {
    asm.nest(`block ${otherwise}`, () => {
      branch(scope, node.condition, false, otherwise);
      statement(scope, node.body);
      asm.emit(`(br ${end})`);
    });
    if (node.else) statement(scope, node.else);
  });
}

function statement(scope: Scope, node: wesl.Statement): void {
  locating(scope.program, node, () => translateStatement(scope, node));
}

function translateStatement(scope: Scope, node: wesl.Statement): void {
  const { asm } = scope;
  switch (node.kind) {
    case "const":
    case "empty":
    case "assert":
      return;
    case "block":
      return node.body.forEach((each) => statement(scope, each));
    case "let":
      return void scope.names.set(node.name.decl.ident, bindable(scope, node.init!, declaredType(scope.program, node)));
    case "var":
      return declareVariable(scope, node);
    case "call":
      return void call(scope, node.call);
    case "assign":
      return assignment(scope, node);
    case "increment":
    case "decrement": {
      const target = resolve(scope, node.target);
      const operator = node.kind === "increment" ? "+" : "-";
      return store(asm, target, binary(asm, operator, load(asm, target), constant(asm, target.type, [1])));
    }
    case "if":
      return ifStatement(scope, node);
    case "for":
      if (node.init) statement(scope, node.init);
      return loop(scope, node.body, node.condition, node.update);
    case "while":
      return loop(scope, node.body, node.condition);
    case "loop":
      return loop(scope, node.body);
    case "switch":
      return switchStatement(scope, node);
    case "break":
      return asm.emit(`(br ${scope.breakLabel})`);
    case "continue":
      return asm.emit(`(br ${scope.continueLabel})`);
    case "return":
      if (node.value) store(asm, scope.result!, evaluate(scope, node.value, scope.result!.type));
      return asm.emit(`(br ${scope.returnLabel})`);
    default:
      throw new Unsupported(node.kind);
  }
}

function assignment(scope: Scope, { lhs, op, rhs }: wesl.AssignElem): void {
  if (lhs.kind === "phony") return void evaluate(scope, rhs);
  const target = resolve(scope, lhs);
  const operator = op.value.slice(0, -1);
  const before = operator ? load(scope.asm, target) : undefined;
  const value = evaluate(scope, rhs, target.type);
  store(scope.asm, target, before ? binary(scope.asm, operator, before, value) : value);
}

function loop(outer: Scope, body: wesl.BlockElem, test?: wesl.ExpressionElem, update?: wesl.Statement): void {
  const { asm } = outer;
  const scope = { ...outer, breakLabel: asm.label(), continueLabel: asm.label() };
  const top = asm.label();
  asm.nest(`block ${scope.breakLabel}`, () =>
    asm.nest(`loop ${top}`, () => {
      if (test) branch(scope, test, false, scope.breakLabel);
      asm.nest(`block ${scope.continueLabel}`, () => statement(scope, body));
      if (update) statement(scope, update);
      asm.emit(`(br ${top})`);
    }),
  );
}

function switchStatement(outer: Scope, { selector, clauses }: wesl.SwitchElem): void {
  const { asm } = outer;
  const scope = { ...outer, breakLabel: asm.label() };
  const chosen = evaluate(scope, selector);
  const fallback = clauses.find((clause) => clause.selectors.includes("default"))!;
  asm.nest(`block ${scope.breakLabel}`, () => {
    for (const clause of clauses.filter((each) => each !== fallback)) {
      const matches = (clause.selectors as wesl.ExpressionElem[])
        .map((label) => binary(asm, "==", chosen, evaluate(scope, label, chosen.type)))
        .reduce((a, b) => binary(asm, "|", a, b));
      asm.nest(`if ${matches.code}`, () =>
        asm.nest("then", () => {
          statement(scope, clause.body);
          asm.emit(`(br ${scope.breakLabel})`);
        }),
      );
    }
    statement(scope, fallback.body);
  });
}
