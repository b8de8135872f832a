import showPassKernel from "../../../shaders/kernels/show_pass.wgsl";
import { PASS_ALBEDO, PASS_DEPTH, PASS_ID, PASS_NORMAL, PASS_VARIANCE } from "../../../shaders/post/passes.wgsl";
import type { Plane } from "../../compute/device.ts";
import { cameraUniform } from "../camera.ts";
import type { Film } from "../film.ts";
import type { Shot } from "../shot.ts";
import { type Darkroom, PICTURE_BYTES } from "./darkroom.ts";

const PASSES = { depth: PASS_DEPTH, normal: PASS_NORMAL, albedo: PASS_ALBEDO, id: PASS_ID, variance: PASS_VARIANCE };

export async function showPass(
  room: Darkroom,
  { recipe, scene }: Shot,
  film: Film,
  name: keyof typeof PASSES,
): Promise<Plane> {
  const picture = room.plane(film.pixels, PICTURE_BYTES);
  const choice = {
    shown: PASSES[name],
    middleDepth: cameraUniform(recipe.camera, scene.extent, film.picture).targetDepth,
  };
  await room.run(showPassKernel, { size: picture, bind: { choice, film: film.pixels, picture } });
  return picture;
}
