import defocusKernel from "../../../shaders/kernels/defocus.wgsl";
import type { Plane } from "../../compute/device.ts";
import { cameraUniform } from "../camera.ts";
import type { Film } from "../film.ts";
import type { Shot } from "../shot.ts";
import { COLOR_BYTES, type Darkroom, type Layer, windowOf, withRows } from "./darkroom.ts";
import { resize } from "./resize.ts";

/** At a blur of 1, in heights of the picture: the radius for a point far behind the focus, and the limit on it. */
const STRENGTH = 0.09;
const WIDEST = 0.025;
const MOST_ROWS = 720;

/** The small copy of a whole picture that the blur gathers from. It is coarse enough for the taps to leave no gaps. */
export function defocusSource(room: Darkroom, { recipe }: Shot, colors: Plane, film: Film): Promise<Plane> {
  const rows = Math.min(Math.round(7 / (WIDEST * recipe.finish.blur)), MOST_ROWS, colors.height);
  return resize(room, colors, withRows(colors, rows), film);
}

export async function defocus(
  room: Darkroom,
  { recipe, scene }: Shot,
  colors: Plane,
  film: Film,
  source: Layer,
): Promise<Plane> {
  const { blur, blurFocus } = recipe.finish;
  const lens = {
    focus: blurFocus || cameraUniform(recipe.camera, scene.extent, film.picture).focus,
    strength: STRENGTH * blur,
    widest: WIDEST * blur,
  };
  const blurred = room.plane(colors, COLOR_BYTES);
  await room.run(defocusKernel, {
    size: colors,
    bind: { ...source, window: windowOf(film.picture, film.rows), lens, film: film.pixels, colors, blurred },
  });
  return blurred;
}
