import type { Size } from "../compute/device.ts";

/** What a picture file says before its pixels. */
export interface PictureHeader {
  size: Size;
  /** As JSON. */
  recipe: string;
  hasAlpha: boolean;
  dpi?: number;
  /** Of each channel of a PNG. Left out, 8. */
  bits?: 8 | 16;
}
