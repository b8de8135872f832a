/** A loop is a recipe for each phase from 0 to 1, and phase 1 is phase 0 again. */
import { vec3 } from "gl-matrix";
import type { Size } from "../compute/device.ts";
import type { Box } from "../generate/geometry.ts";
import type { Vec3 } from "../recipe/color.ts";
import { formatPath, withValue } from "../recipe/edit.ts";
import { parseRecipe } from "../recipe/parse.ts";
import { Refusal } from "../recipe/refusal.ts";
import type { Recipe, SceneObject } from "../recipe/schema/recipe.ts";
import { type Path, settingAt } from "../recipe/schema/walk.ts";
import { poseOf } from "../render/camera.ts";

export type Loop =
  { kind: "turntable" | "growth" | "slide" } | { kind: "setting"; path: Path; from: number; to: number };

/** How far cuts slide, if the recipe does not say. */
const SLIDE = 0.5;
/** The steps in which a system that stops at a size grows. */
const SIZE_STEPS = 12;

/** From 0 to 1 and back, at an even pace. */
const thereAndBack = (phase: number) => 1 - Math.abs(2 * phase - 1);

/** Each of some levels is held equally long on the way up and down, and the last twice as long. */
const levelAt = (phase: number, first: number, last: number) =>
  Math.min(first + Math.floor(thereAndBack(phase) * (last - first + 1.5) + 0.5), last);

function grown(object: SceneObject, phase: number): SceneObject {
  const { split, ifs } = object;
  if (split) return { ...object, split: { ...split, maxDepth: levelAt(phase, 0, split.maxDepth) } };
  if (!ifs) return object;
  if (ifs.minSize === 0 || ifs.maxDepth <= SIZE_STEPS)
    return { ...object, ifs: { ...ifs, maxDepth: levelAt(phase, 0, ifs.maxDepth) } };
  return { ...object, ifs: { ...ifs, minSize: ifs.minSize ** (levelAt(phase, 0, SIZE_STEPS) / SIZE_STEPS) } };
}

function slid(object: SceneObject, phase: number): SceneObject {
  const { split } = object;
  return split
    ? { ...object, split: { ...split, slide: split.slide || SLIDE, slidePhase: (split.slidePhase + phase) % 1 } }
    : object;
}

function settingLoop(recipe: Recipe, { path, from, to }: Extract<Loop, { kind: "setting" }>) {
  const control = settingAt(path)?.control ?? settingAt(path.slice(0, -1))?.control;
  if (control?.kind !== "number" && control?.kind !== "vector")
    throw new Refusal(`${formatPath(path)} is not a numeric setting.`);
  const at = (value: number) => parseRecipe(withValue(recipe, path, control.step ? Math.round(value) : value));
  // Both ends are checked now, before any frame is traced.
  for (const end of [from, to]) at(end);
  return (phase: number) => {
    const share = (1 - Math.cos(2 * Math.PI * phase)) / 2;
    return at(share === 1 ? to : from + share * (to - from));
  };
}

/** @param extent Of the whole scene. A camera that frames the scene is fixed by it, so that it holds still. */
export function framesOf(given: Recipe, loop: Loop, extent: Box, size: Size): (phase: number) => Recipe {
  const { position, target } = poseOf(given.camera, extent, size);
  const recipe = { ...given, camera: { ...given.camera, position, target } };
  const has = (kind: "split" | "ifs") => recipe.objects.some((object) => object[kind]);
  switch (loop.kind) {
    case "turntable":
      return (phase) =>
        withValue(
          recipe,
          ["camera", "position"],
          vec3.rotateY([0, 0, 0], position, target, 2 * Math.PI * phase) as Vec3,
        );
    case "growth":
      if (!has("split") && !has("ifs"))
        throw new Refusal("Growth needs a split box or a fractal, and this scene has neither.");
      return (phase) => ({ ...recipe, objects: recipe.objects.map((object) => grown(object, phase)) });
    case "slide":
      if (!has("split")) throw new Refusal("Sliding cuts need a split box, and this scene has none.");
      return (phase) => ({ ...recipe, objects: recipe.objects.map((object) => slid(object, phase)) });
    case "setting":
      return settingLoop(recipe, loop);
  }
}
