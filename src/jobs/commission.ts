/** Any job whose result is one file, as the page asks for it. It is plain data, so that it can be kept and taken up again. */
import type { Size } from "../compute/device.ts";
import { fileStem } from "../formats/file-name.ts";
import type { Loop } from "./loop.ts";
import type { PictureOrder } from "./picture.ts";

export type Commission =
  | { kind: "print"; order: PictureOrder }
  | { kind: "edition"; order: PictureOrder; seeds: string[]; site: string }
  | { kind: "loop"; format: "mp4" | "webm" | "gif"; loop: Loop; size: Size; frames: number; fps: number }
  | { kind: "glb" | "svg"; size: Size };

export function fileNameOf(commission: Commission, seed: string): string {
  const { kind } = commission;
  if (kind === "edition") return `${fileStem(seed)}-edition.zip`;
  return `${fileStem(seed)}.${kind === "print" ? commission.order.format : kind === "loop" ? commission.format : kind}`;
}
