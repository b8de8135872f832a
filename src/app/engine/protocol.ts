import type { Backend, Size } from "../../compute/device.ts";
import type { Lineage } from "../../generate/locate.ts";
import type { Extent } from "../../render/scene.ts";

/** What the page is told of the picture in a frame. */
export interface Report {
  backend: Backend;
  device: string;
  size: Size;
  /** 0 for a draft. */
  samples: number;
  isDone: boolean;
  secondsLeft: number;
  shapeCount: number;
  extent: Extent;
  /** The names of the files that the recipe needs and that have not been opened. */
  missingFiles: string[];
}

export interface Pick {
  depth: number;
  /** If it is a leaf of a split box. */
  lineage?: Lineage;
}

export interface Listener {
  frame(picture: ImageBitmap, report: Report): void;
  /** The scene was not built, and the last good picture stays. */
  refusal(message: string): void;
  notice(message: string): void;
}
