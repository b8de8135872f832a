import { enterMode } from "../mode.ts";

/** @param object The index of a system among the recipe's objects. */
export const editMaps = (object: number) =>
  enterMode("editor", async () => (await import("./editor.ts")).editorOf(object));
