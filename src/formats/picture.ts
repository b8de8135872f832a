import type { Size } from "../compute/device.ts";

/** What a picture file says before its pixels. */
export interface PictureHeader {
  size: Size;
  /** As JSON. */
  recipe: string;
  hasAlpha: boolean;
}
