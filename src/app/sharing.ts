import { fileStem } from "../formats/file-name.ts";
import { recipeText } from "../formats/recipe-file.ts";
import { filesOf } from "../recipe/files.ts";
import { linkTo } from "./address.ts";
import { download } from "./dom.ts";
import { engine } from "./engine/client.ts";
import { notify } from "./notice.ts";
import { recipe } from "./store.ts";

export async function copyLink(): Promise<void> {
  if (!recipe.value) return;
  const link = linkTo(recipe.value);
  const files = Object.values(filesOf(recipe.value)).filter(Boolean);
  try {
    await navigator.clipboard.writeText(link);
  } catch (cause) {
    throw new Error("The browser did not let Kerf copy the link. It is in the address bar.", { cause });
  }
  if (files.length === 0) notify("Link copied.", { brief: true });
  else notify(`Link copied. A link cannot carry ${files.join(" or ")}, so send that with it.`);
}

export async function downloadPicture(): Promise<void> {
  const { file, seed } = await (await engine).png();
  download(file, `${fileStem(seed)}.png`);
}

export function downloadRecipe(): void {
  if (recipe.value)
    download(new Blob([recipeText(recipe.value)], { type: "application/json" }), `${fileStem(recipe.value.seed)}.json`);
}
