/** Opens what is dropped, pasted or chosen: recipes, pictures, galleries, palettes, systems, panoramas and fonts. */
import { computed, effect } from "@preact/signals-core";
import { isExr, recipeInExr } from "../formats/exr.ts";
import { type Entry, isFractint, parseFractint, readFractint } from "../formats/fractint.ts";
import { isGallery, parseGallery } from "../formats/gallery.ts";
import { parsePalette } from "../formats/palette.ts";
import { checkFileSize, mayCarryRecipe, readRecipeFile } from "../formats/recipe-file.ts";
import { decodeText } from "../formats/text.ts";
import { withFont, withPalette, withPanorama } from "../recipe/attach.ts";
import { parseJson } from "../recipe/json.ts";
import { decodeLink, isLink } from "../recipe/link.ts";
import { parseRecipe } from "../recipe/parse.ts";
import { messageOf, Refusal } from "../recipe/refusal.ts";
import { element, isTyping } from "./dom.ts";
import { engine } from "./engine/client.ts";
import { star } from "./gallery-store.ts";
import { attempt, notify } from "./notice.ts";
import { change, open, report } from "./store.ts";

const FILE_KINDS = {
  scene: ".json,.png,.exr,.glb,.svg",
  palette: ".gpl,.hex,.map,.txt,.css",
  panorama: ".hdr,.exr",
  system: ".ifs,.txt",
  font: ".ttf,.otf,.woff",
};

const openSystems = async (entries: Entry[]) => (await import("./sheets/systems.ts")).openEntries(entries);

async function openText(text: string): Promise<void> {
  if (isLink(text) && /[?&](v|seed)=/.test(text)) return open(decodeLink(text));
  if (isFractint(text)) return openSystems(parseFractint(text));
  if (!text.trimStart().startsWith("{")) {
    const swatches = parsePalette(text);
    return change((recipe) => withPalette(recipe, swatches));
  }
  const json = parseJson(text);
  if (!isGallery(json)) return open(parseRecipe(json));
  const { recipes, faults } = parseGallery(json);
  await star(recipes);
  const more = faults.length > 1 ? [`So were ${faults.length - 1} more.`] : [];
  notify([`Added ${recipes.length} to the gallery.`, ...faults.slice(0, 1), ...more].join(" "), {
    brief: faults.length === 0,
  });
}

async function attach(kind: "panorama" | "font", file: File): Promise<void> {
  await (await engine).attach(kind, file);
  change((recipe) => (kind === "font" ? withFont : withPanorama)(recipe, file.name));
}

/** An EXR is a panorama, unless it has a recipe inside and was not asked for as one. */
async function openFile(file: File, isPanorama = report.value?.missingFiles.includes(file.name)): Promise<void> {
  try {
    checkFileSize(file.size);
    if (/\.(ttf|otf|ttc|woff2?)$/i.test(file.name)) return await attach("font", file);
    if (isPanorama || /\.hdr$/i.test(file.name)) return await attach("panorama", file);
    if (/^(image|video|audio)\/(?!png|x-exr|svg)/.test(file.type))
      throw new Refusal("Of pictures, Kerf opens its own PNG, EXR and SVG files, and .hdr and .exr panoramas.");
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (/\.ifs$/i.test(file.name)) await openSystems(readFractint(bytes));
    else if (isExr(bytes) && !recipeInExr(bytes)) await attach("panorama", file);
    else if (mayCarryRecipe(bytes)) open(readRecipeFile(bytes));
    else await openText(decodeText(bytes));
  } catch (cause) {
    throw new Error(`${file.name}: ${messageOf(cause)}`, { cause });
  }
}

/** Settles once a file has been chosen and opened. */
export function chooseFile(kind: keyof typeof FILE_KINDS): Promise<void> {
  return new Promise((resolve, reject) => {
    const input = element("input", { type: "file", accept: FILE_KINDS[kind], oncancel: () => resolve() });
    input.onchange = () => openFile(input.files![0]!, kind === "panorama").then(resolve, reject);
    input.click();
  });
}

async function openTransfer({ files, text }: { files: File[]; text: string }): Promise<void> {
  // A scene comes before the files that it names.
  const isScene = (file: File) => Number(/\.(json|png|glb|svg)$/i.test(file.name));
  for (const file of files.sort((a, b) => isScene(b) - isScene(a))) await openFile(file);
  if (files.length === 0 && text.trim()) await openText(text);
}

export function acceptFiles(): void {
  const take = (event: Event, data: DataTransfer | null) => {
    if (!data || (data.files.length === 0 && isTyping(event.target))) return;
    event.preventDefault();
    attempt(() => openTransfer({ files: [...data.files], text: data.getData("text/plain") }));
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData), { capture: true });

  const missing = computed(() => report.value?.missingFiles.join(" and "));
  effect(() =>
    missing.value
      ? notify(
          `This scene needs ${missing.value}, which a link cannot carry. Drop it here to see the scene as it was made.`,
        )
      : undefined,
  );
}
