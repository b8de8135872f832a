/** The part of the tree that a walk touches, with the links that it has followed so far. */
import type { Stop, Tour } from "../../lab/tour.ts";
import { svgElement } from "../dom.ts";

const [WIDTH, HEIGHT, MARGIN] = [288, 170, 10];

export function diagramOf({ stops, steps }: Tour, current: number): SVGElement {
  const all = [...stops.values()];
  const most = (of: (stop: Stop) => number) => Math.max(...all.map(of), 1);
  const across = (WIDTH - 2 * MARGIN) / most(({ column }) => column);
  const down = Math.min((HEIGHT - 2 * MARGIN) / most(({ depth }) => depth), 40);
  const radius = Math.max(Math.min(across / 2.6, down / 3, 4.5), 1);
  const at = (node: number) => {
    const { column, depth } = stops.get(node)!;
    return [MARGIN + column * across, MARGIN + depth * down] as const;
  };
  /** It bows to one side, so that it does not hide the branch or another link. */
  const link = (from: number, to: number | undefined, className: string) => {
    if (!to || !stops.has(to)) return [];
    const [[x0, y0], [x1, y1]] = [at(from), at(to)];
    const bend = `${(x0 + x1) / 2 + (y1 - y0) / 4} ${(y0 + y1) / 2 + Math.abs(x1 - x0) / 5}`;
    return svgElement("path", { class: className, d: `M${x0} ${y0}Q${bend} ${x1} ${y1}` });
  };

  const past = steps.slice(0, current);
  const states = new Map(past.map(({ node, isEntered }) => [node, isEntered ? "entered" : "missed"]));
  const { node: now } = steps[current]!;
  const branches = [...stops].map(([node, { parent }]) => `M${at(parent).join(" ")}L${at(node).join(" ")}`).join("");
  const diagram = svgElement("svg", {
    class: "diagram",
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": "The walk, on the tree",
  });
  diagram.append(
    svgElement("path", { class: "branch", d: branches }),
    ...past.flatMap(({ node }, index) => {
      const next = steps[index + 1]!.node;
      return link(node, next, `taken ${stops.get(next)?.parent === node ? "hit" : "miss"}`);
    }),
    ...(now ? [link(now, stops.get(now)!.hitLink, "hit"), link(now, stops.get(now)!.missLink, "miss")].flat() : []),
    ...[...stops].map(([node, { isLeaf }]) => {
      const [x, y] = at(node);
      const state = node === now && now ? "current" : (states.get(node) ?? "untested");
      const size = state === "current" ? Math.max(radius, 3.5) : radius;
      return svgElement("rect", {
        class: state,
        x: x - size,
        y: y - size,
        width: 2 * size,
        height: 2 * size,
        rx: isLeaf ? 0 : size,
      });
    }),
  );
  return diagram;
}
