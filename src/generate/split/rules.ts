import type { Split } from "../../recipe/schema/recipe.ts";
import type { Streams } from "../random.ts";

/** What every decision about a cell is made from. */
export interface Rules {
  rule: Split;
  streams: Streams;
  /** For a threshold that does not vary, by the parent's number of slices. */
  stopChances: number[];
}
