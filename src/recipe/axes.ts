export const AXES = ["x", "y", "z"] as const;

export type AxisName = (typeof AXES)[number];

export const axisIndex = (name: AxisName) => (name === "x" ? 0 : name === "y" ? 1 : 2);
