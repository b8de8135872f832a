import { formatCount } from "../recipe/refusal.ts";
import type { Figures } from "./compare.ts";

export interface Column {
  key: Exclude<keyof Figures, "name" | "default">;
  label: string;
  format: (value: number) => string;
}

const threeDigits = (value: number) => (value >= 1000 ? formatCount(Math.round(value)) : value.toPrecision(3));

/** The comparison's table, for the page and the command line. */
export const COLUMNS: Column[] = [
  { key: "nodes", label: "Nodes", format: formatCount },
  { key: "bytes", label: "Bytes", format: formatCount },
  { key: "buildSeconds", label: "Build ms", format: (seconds) => threeDigits(1000 * seconds) },
  { key: "sahCost", label: "SAH cost", format: threeDigits },
  { key: "boxTestsPerRay", label: "Tests a ray", format: threeDigits },
  { key: "boxHitsPerRay", label: "Hits a ray", format: threeDigits },
  { key: "raysPerSecond", label: "Mrays/s", format: (rays) => threeDigits(rays / 1e6) },
];
