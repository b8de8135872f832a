/** What the buttons and keys do. A command with the id of a button in the page is that button's. */
import { recipeText } from "../formats/recipe-file.ts";
import { withValue } from "../recipe/edit.ts";
import { shuffled } from "../recipe/shuffle.ts";
import { isometric } from "./camera-moves.ts";
import type { Command } from "./command.ts";
import { isStarred, star, unstar } from "./gallery-store.ts";
import { move } from "./gestures.ts";
import { chooseFile } from "./intake.ts";
import { toggleMode } from "./mode.ts";
import { notify } from "./notice.ts";
import { showStar } from "./panel/header.ts";
import { climb, deselect, selectAt } from "./selection/selection.ts";
import { copyLink, downloadPicture } from "./sharing.ts";
import { showGallery } from "./sheets/gallery.ts";
import { showHelp } from "./sheets/help.ts";
import { showPresets } from "./sheets/presets.ts";
import { showVariations } from "./sheets/variations.ts";
import { change, open, recipe, redo, undo } from "./store.ts";

async function toggleStar(): Promise<void> {
  const current = recipe.value;
  if (!current) return;
  const wasStarred = await isStarred(current);
  await (wasStarred ? unstar(recipeText(current)) : star([current]));
  notify(wasStarred ? "Taken out of the gallery." : "Starred. It is in the gallery.", { brief: true });
  await showStar();
}

export const commands: Record<string, Command> = {
  shuffle: {
    keys: ["R"],
    help: "Shuffle: a new seed for all that is not locked",
    run: () => recipe.value && open(shuffled(recipe.value, Math.random)),
  },
  presets: { keys: ["P"], help: "Start from a preset", run: showPresets },
  variations: { keys: ["V"], help: "See variations of this scene", run: showVariations },
  star: { keys: ["S"], help: "Star this scene, to keep it in the gallery", run: toggleStar },
  gallery: { keys: ["G"], help: "Open the gallery of starred scenes", run: showGallery },
  lab: {
    keys: ["T"],
    help: "Open or close the lab, which shows the scene's tree and how rays walk it",
    run: () => toggleMode("lab", async () => (await import("./lab/lab.ts")).lab),
  },
  export: {
    keys: ["E"],
    help: "Open or close the exports: prints, editions, loops, plots and models",
    run: () => toggleMode("export", async () => (await import("./export/export.ts")).exporting),
  },
  undo: { keys: ["Ctrl+Z"], help: "Undo", run: undo },
  redo: { keys: ["Ctrl+Shift+Z", "Ctrl+Y"], help: "Redo", run: redo },
  "copy-link": { keys: ["L"], help: "Copy a link that holds the whole scene", run: copyLink },
  download: { keys: ["D"], help: "Download the picture as it is now, with its recipe inside", run: downloadPicture },
  open: { keys: ["O"], help: "Open a recipe, or a picture that Kerf made", run: () => chooseFile("scene") },
  isometric: {
    keys: ["I"],
    help: "Look from an isometric angle",
    run() {
      change((before) => withValue(before, ["camera", "projection"], "orthographic"), "isometric");
      move(isometric, "isometric");
    },
  },
  select: { keys: ["B"], help: "Select the box in the middle of the picture", run: () => selectAt([0, 0]) },
  wider: { keys: ["["], help: "Select the branch that holds the selection", run: () => climb(1) },
  narrower: { keys: ["]"], help: "Select back down toward the box", run: () => climb(-1) },
  deselect: { keys: ["Escape"], help: "Select nothing", run: deselect },
  hide: { keys: ["H"], help: "Hide or show the controls", run: () => document.body.classList.toggle("bare") },
  help: { keys: ["?"], help: "Show the keys and gestures", run: () => showHelp(commands) },
};
