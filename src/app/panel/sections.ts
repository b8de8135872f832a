/** The order of the panel: the few settings that matter most, and then the rest in folders. */
import { signal } from "@preact/signals-core";
import { withValue } from "../../recipe/edit.ts";
import { formatCount } from "../../recipe/refusal.ts";
import { OBJECT_KINDS } from "../../recipe/schema/object.ts";
import type { Recipe, RecipeInput } from "../../recipe/schema/recipe.ts";
import { type Path, settingAt } from "../../recipe/schema/walk.ts";
import { withStockMaterial } from "../../recipe/stock.ts";
import { commands } from "../commands.ts";
import { chooseFile } from "../intake.ts";
import { downloadRecipe } from "../sharing.ts";
import { change, report } from "../store.ts";
import { action, folder, groupItems, type Item, itemsAt, listFolders, otherKeys, removal, set } from "./items.ts";

/** An exported scene has thousands of objects and materials, which no one would look through here. */
const MOST_LISTED = 24;

/** Of the split box that the sliders are for, among the recipe's objects. */
const chosenSplit = signal(0);

const SPLIT_FOLDERS: Record<string, { help: string; keys: string[] }> = {
  Cuts: {
    help: "How cells are divided",
    keys: ["slices", "jitter", "sliceJitter", "grid", "minDepth", "lengthBias", "alternate", "axes", "stopField"],
  },
  Voids: {
    help: "Which cells are left out",
    keys: ["spareDepth", "branchFill", "dropSize", "kerf", "outlines", "fillField"],
  },
  Repeats: { help: "Copies and symmetry", keys: ["twins", "repeat", "mirror"] },
  Leaves: { help: "What is drawn in a cell", keys: ["shapes", "rounding", "barWidth", "cylinderAxis", "height"] },
};

const STOCK_COATS = { glowing: "glowing", matte: "matte", metal: "gold", glass: "glass" };

const commandAction = (label: string, name: string) => action(label, commands[name]!.help, commands[name]!.run);

function colourItems(recipe: Recipe, split?: Path): Item[] {
  const materials = folder("Materials", settingAt(["materials"])!.help, (now) =>
    Object.keys(now.materials)
      .slice(0, MOST_LISTED)
      .map((name) =>
        folder(name, "A material", (latest) => groupItems(latest, ["materials", name]), ["materials", name]),
      ),
  );
  if (!split) return [materials];
  const paint = [...split, "paint"];
  const addCoat = (material: string) => () =>
    change((before) =>
      withValue(withStockMaterial(before, material), paint, [
        { material, chance: 0.15 },
        ...before.objects[split[1] as number]!.split!.paint,
      ]),
    );
  return [
    ...itemsAt(recipe, [...split.slice(0, 2), "material"]),
    ...listFolders(recipe, paint),
    materials,
    ...Object.entries(STOCK_COATS).map(([name, material]) =>
      action(`+ ${name} cells`, `Add a coat that makes a share of the cells ${name}`, addCoat(material), paint),
    ),
    action(
      "Import palette…",
      "A .gpl, .hex or .map file. You can also drop one, or paste colours or a coolors link",
      () => chooseFile("palette"),
    ),
  ];
}

/** A new object goes where it will be seen. */
function addObject(kind: "split" | "scatter" | "floor" | "box" | "sphere"): void {
  const { min, max } = report.value?.extent ?? { min: [-1, -1, -1], max: [1, 1, 1] };
  const [x, y, z] = [max[0] + 0.2, min[1], (min[2] + max[2]) / 2].map((value) => Number(value.toFixed(2))) as [
    number,
    number,
    number,
  ];
  const corners = { min: [x, y, z - 0.4], max: [x + 0.8, y + 0.8, z + 0.4] };
  const settings = {
    split: corners,
    box: corners,
    sphere: { center: [x + 0.4, y + 0.4, z], radius: 0.4 },
    floor: { level: y },
    scatter: { layout: "shell", spread: 2 },
  };
  const material = kind === "scatter" || kind === "sphere" ? "mirror" : "matte";
  change((before): RecipeInput => ({
    ...withStockMaterial(before, material),
    objects: [...before.objects, { [kind]: settings[kind], material }],
  }));
}

function objectItems({ objects }: Recipe, active: number): Item[] {
  const folders = objects.slice(0, MOST_LISTED).map((object, index) => {
    const [at, kind] = [["objects", index], OBJECT_KINDS.find((each) => object[each])!];
    const { label, help } = settingAt([...at, kind])!;
    const splitItems = [
      ...(index === active
        ? []
        : [
            action(
              "Use the sliders on this",
              "The panel's other settings are for one split box at a time",
              () => (chosenSplit.value = index),
              at,
            ),
          ]),
      ...(object.split?.edits.length
        ? [action("Clear edits", "Undo all that was done to single branches", set([...at, kind, "edits"], []), at)]
        : []),
    ];
    const items = (recipe: Recipe) =>
      kind === "split"
        ? [...groupItems(recipe, [...at, kind], ["min", "max"]), ...splitItems]
        : [...itemsAt(recipe, [...at, "material"]), ...groupItems(recipe, [...at, kind])];
    return folder(`${formatCount(index + 1)}. ${label}`, help, (recipe) => [...items(recipe), removal(at)], [
      ...at,
      kind,
    ]);
  });
  const additions = (["split", "scatter", "floor", "box", "sphere"] as const).map((kind) => {
    const { label, help } = settingAt(["objects", 0, kind])!;
    return action(`+ ${label}`, help, () => addObject(kind), ["objects"]);
  });
  return [...folders, ...additions];
}

const lightItems = (recipe: Recipe): Item[] => [
  ...groupItems(recipe, ["sky"], otherKeys(["sky"], "suns", "panorama")),
  ...itemsAt(recipe, ["fog"]),
  ...itemsAt(recipe, ["sky", "suns"]),
  action("Panorama…", "Light the scene with an .hdr or .exr file. You can also drop one", () => chooseFile("panorama")),
  ...(recipe.sky.panorama
    ? [action("No panorama", `Stop using ${recipe.sky.panorama}`, set(["sky", "panorama"], undefined))]
    : []),
];

const pictureItems = (recipe: Recipe): Item[] => [
  ...groupItems(recipe, ["render"]),
  ...groupItems(recipe, ["finish"], otherKeys(["finish"], "glyphs")),
  folder("Glyphs", settingAt(["finish", "glyphs"])!.help, (now) => [
    ...groupItems(now, ["finish", "glyphs"], otherKeys(["finish", "glyphs"], "font")),
    action("Font…", "Draw the glyphs in a .ttf, .otf or .woff font. You can also drop one", () => chooseFile("font")),
    ...(now.finish.glyphs.font
      ? [action("Built-in font", `Stop using ${now.finish.glyphs.font}`, set(["finish", "glyphs", "font"], undefined))]
      : []),
  ]),
  action("Save recipe", "Download the scene as a .json file", downloadRecipe),
  commandAction("Open…", "open"),
];

export function sectionsOf(recipe: Recipe): Item[] {
  const active = recipe.objects[chosenSplit.value]?.split
    ? chosenSplit.value
    : recipe.objects.findIndex(({ split }) => split);
  const split = active < 0 ? undefined : ["objects", active, "split"];
  const ofSplit = (...keys: string[]) => (split ? groupItems(recipe, split, keys) : []);
  return [
    ...ofSplit("stop", "fill", "gap"),
    ...(recipe.sky.suns.length ? groupItems(recipe, ["sky", "suns", 0], ["azimuth", "elevation"]) : []),
    ...ofSplit("minSize", "maxDepth"),
    ...(split
      ? [
          folder("Form", "Cuts, voids, repeats and leaves", () =>
            Object.entries(SPLIT_FOLDERS).map(([label, { help, keys }]) =>
              folder(label, help, (now) => groupItems(now, split, keys)),
            ),
          ),
        ]
      : []),
    folder("Colour", "Palettes and materials", (now) => colourItems(now, split)),
    folder("Objects", "What is in the scene", (now) => objectItems(now, active)),
    folder("Light", "Sky, suns and fog", lightItems),
    folder("Camera", "Projection and lens", (now) => [
      ...groupItems(now, ["camera"], otherKeys(["camera"], "position", "target")),
      commandAction("Isometric", "isometric"),
    ]),
    folder("Picture", "Samples and finishing", pictureItems),
  ];
}
