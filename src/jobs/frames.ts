/** The frames of a loop, as pixels for a video or a GIF. */
import type { Device, Size } from "../compute/device.ts";
import { joinBytes } from "../formats/bytes.ts";
import { isEqual } from "../recipe/edit.ts";
import { formatCount, Refusal } from "../recipe/refusal.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import type { Pixels } from "../render/finish/finisher.ts";
import type { Attachments } from "../render/shot.ts";
import { withShot } from "./picture.ts";
import { collected, inTurn, remembered } from "./series.ts";
import { Still } from "./still.ts";
import type { Watch } from "./watch.ts";

/** Browsers show a quicker GIF far more slowly. */
const MAX_GIF_FPS = 50;
/** Of a video or a GIF, whose frames are whole in memory. */
const MAX_MOVIE_SIDE = 4096;

export function checkMovie({ width, height }: Size, fps: number, isGif: boolean): void {
  if (Math.max(width, height) > MAX_MOVIE_SIDE)
    throw new Refusal(`A video or a GIF is at most ${formatCount(MAX_MOVIE_SIDE)} pixels a side.`);
  if (isGif && fps > MAX_GIF_FPS) throw new Refusal(`A GIF plays at most ${MAX_GIF_FPS} frames a second.`);
}

/** Video codecs keep colour at half the size, so each side must be even. */
export const evened = ({ width, height }: Size): Size => ({
  width: width + (width % 2),
  height: height + (height % 2),
});

/** Neither holds alpha, so a transparent backdrop becomes its colour. */
const opaque = (recipe: Recipe): Recipe =>
  recipe.sky.backdrop === "transparent" ? { ...recipe, sky: { ...recipe.sky, backdrop: "color" } } : recipe;

/** A frame that is the same as the one before is traced only once. */
export async function* framePixels(
  device: Device,
  attachments: Attachments,
  recipeAt: (phase: number) => Recipe,
  { size, frames, seconds }: { size: Size; frames: number; seconds?: number },
  watch: Watch,
): AsyncGenerator<Pixels> {
  const starts: number[] = [];
  for (let frame = 0, before; frame < frames; frame++) {
    const recipe = recipeAt(frame / frames);
    if (!isEqual(recipe, before)) starts.push(frame);
    before = recipe;
  }
  const pixelsOf = (frame: number, own: Watch) =>
    remembered(`frame${frame}`, own, async (inner) => {
      const subject = { ...attachments, recipe: opaque(recipeAt(frame / frames)) };
      return joinBytes(
        ...(await collected(
          withShot(device, subject, (shot) => new Still(device, shot, { ...inner, size, seconds }).finished()),
        )),
      );
    });
  let [frame, run] = [0, 0];
  for await (const pixels of inTurn(starts, watch, pixelsOf, seconds ? 1 : undefined))
    for (const end = starts[++run] ?? frames; frame < end; frame++) yield pixels;
}
