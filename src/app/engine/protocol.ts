import type { Backend, Device, Size } from "../../compute/device.ts";
import type { Box } from "../../generate/geometry.ts";
import type { Lineage } from "../../generate/locate.ts";
import type { Pick as ShapePick } from "../../render/pick.ts";
import type { Shot } from "../../render/shot.ts";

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
  extent: Box;
  /** The names of the files that the recipe needs and that have not been opened. */
  missingFiles: string[];
}

export interface Pick extends ShapePick {
  /** If it is a leaf of a split box. */
  lineage?: Lineage;
}

/** The device, between two slices of the live render, and what is on screen. */
export interface Loan {
  device: Device;
  shot: Shot;
  size: Size;
}

export type Lender = <Result>(work: (loan: Loan) => Result | Promise<Result>) => Promise<Result>;

export interface Listener {
  frame(picture: ImageBitmap, report: Report): void;
  /** The scene was not built, and the last good picture stays. */
  refusal(message: string): void;
  notice(message: string): void;
}

export interface JobListener {
  /** From 0 to 1. */
  progress(done: number): void;
  note(line: string): void;
  deliver(file: Blob): Promise<void>;
}
