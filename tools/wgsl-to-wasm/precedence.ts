/**
 * WESL's parser groups `a && b + 1 < c` as `(a && b + 1) < c`: once an operand binds two steps tighter than the
 * operator before it, what follows takes in too much. A GPU reads the text and never sees that. This mends the tree.
 */
import * as wesl from "wesl/core";

/** From the loosest. WGSL lets the bitwise operators mix with no others. */
const RANKS = ["&& ||", "< <= > >= == !=", "+ - << >>", "* / %"].map((operators) => operators.split(" "));

const rankOf = ({ operator }: wesl.BinaryExpression) => RANKS.findIndex((rank) => rank.includes(operator.value));

function regroup(outer: wesl.BinaryExpression): void {
  const { left: loose } = outer;
  if (loose.kind !== "binary-expression" || rankOf(loose) >= rankOf(outer)) return;
  const right = { ...outer, left: loose.right, start: loose.right.start };
  regroup(right);
  Object.assign(outer, { operator: loose.operator, left: loose.left, right });
}

export function mendPrecedence(module: wesl.AbstractElem): void {
  const parentsFirst: wesl.BinaryExpression[] = [];
  wesl.visitAst(module, (element) => element.kind === "binary-expression" && parentsFirst.push(element));
  parentsFirst.reverse().forEach(regroup);
}
