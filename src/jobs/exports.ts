/** The scene as a file for other programs. */
import type { Device, Size } from "../compute/device.ts";
import { type Bytes, utf8 } from "../formats/bytes.ts";
import { checkFileSize, recipeText } from "../formats/recipe-file.ts";
import { encodeSvg } from "../formats/svg.ts";
import { expand } from "../generate/expand.ts";
import { generate } from "../generate/generate.ts";
import { generateSolids } from "../generate/solid.ts";
import { Refusal } from "../recipe/refusal.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import { cameraUniform } from "../render/camera.ts";
import { extentOf } from "../render/scene.ts";
import { drawingOf } from "./lines/drawing.ts";
import { Paper } from "./lines/paper.ts";
import type { Watch } from "./watch.ts";

/** Is told what the file does not hold as the picture does. */
export type Noting = (note: string) => void;

/** In degrees, for a plain camera that stands in for a round one. */
const WIDEST_PLAIN_VIEW = 120;

const isRound = ({ camera }: Recipe) => camera.projection === "fisheye" || camera.projection === "panorama";

/** A camera that frames the scene goes by the scene as it is rendered, whose systems are not expanded. */
function cameraOf(recipe: Recipe, size: Size) {
  const extent = extentOf(generate(recipe.camera.position ? { ...recipe, objects: [] } : recipe));
  return cameraUniform(recipe.camera, extent, size);
}

export function listedRecipe(recipe: Recipe): Bytes {
  const bytes = utf8(recipeText(expand(recipe)));
  // Kerf must be able to open what it writes.
  checkFileSize(bytes.length);
  return bytes;
}

/** @param size Gives the camera its shape. */
export async function modelFile(recipe: Recipe, size: Size, note: Noting): Promise<Bytes> {
  const { workshop, notes } = generateSolids(recipe);
  notes.forEach(note);
  if (isRound(recipe)) note(`glTF has no ${recipe.camera.projection} camera, so the model's is a plain one.`);
  const flat = isRound(recipe)
    ? {
        ...recipe,
        camera: {
          ...recipe.camera,
          projection: "perspective" as const,
          fov: Math.min(recipe.camera.fov, WIDEST_PLAIN_VIEW),
        },
      }
    : recipe;
  return (await import("../formats/gltf.ts")).encodeGlb(recipe, workshop, cameraOf(flat, size));
}

/** @param size Of the paper, in millimetres. */
export async function* drawingFile(
  device: Device,
  recipe: Recipe,
  size: Size,
  note: Noting,
  watch: Watch,
): AsyncGenerator<Bytes> {
  if (isRound(recipe))
    throw new Refusal(
      `Line art needs a perspective or orthographic camera, and this one is a ${recipe.camera.projection}.`,
    );
  const { workshop, notes } = generateSolids(recipe);
  notes.forEach(note);
  yield* encodeSvg(
    size,
    recipeText(recipe),
    await drawingOf(device, workshop, new Paper(cameraOf(recipe, size), size), watch),
  );
}
