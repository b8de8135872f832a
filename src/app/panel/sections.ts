/** The order of the panel: the few settings that matter most, and then the rest in folders. */
import { withValue } from "../../recipe/edit.ts";
import type { Recipe } from "../../recipe/schema/recipe.ts";
import { type Path, settingAt } from "../../recipe/schema/walk.ts";
import { withStockMaterial } from "../../recipe/stock.ts";
import { commands } from "../commands.ts";
import { chooseFile } from "../intake.ts";
import { downloadRecipe } from "../sharing.ts";
import { change } from "../store.ts";
import { editing, formItems, MAIN_KEYS } from "./fractal.ts";
import { action, folder, groupItems, type Item, itemsAt, listFolders, otherKeys, set } from "./items.ts";
import { chosenSplit, MOST_LISTED, objectItems } from "./objects.ts";

const SPLIT_FOLDERS: Record<string, { help: string; keys: string[] }> = {
  Cuts: {
    help: "How cells are divided",
    keys: [
      "slices",
      "jitter",
      "sliceJitter",
      "grid",
      "minDepth",
      "lengthBias",
      "alternate",
      "axes",
      "slide",
      "slidePhase",
      "stopField",
    ],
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

function colourItems(recipe: Recipe, split?: Path, system?: number): Item[] {
  const materials = folder("Materials", settingAt(["materials"])!.help, (now) =>
    Object.keys(now.materials)
      .slice(0, MOST_LISTED)
      .map((name) =>
        folder(name, "A material", (latest) => groupItems(latest, ["materials", name]), ["materials", name]),
      ),
  );
  const importing = action(
    "Import palette…",
    "A .gpl, .hex or .map file. You can also drop one, or paste colours or a coolors link",
    () => chooseFile("palette"),
  );
  if (!split)
    return system === undefined
      ? [materials]
      : [...groupItems(recipe, ["objects", system, "ifs", "paint"]), materials, importing];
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
    importing,
  ];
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
  // With no split box, the sliders are for the first system. The others are under Objects.
  const firstSystem = recipe.objects.findIndex(({ ifs }) => ifs);
  const system = split || firstSystem < 0 ? undefined : firstSystem;
  const ofSplit = (...keys: string[]) => (split ? groupItems(recipe, split, keys) : []);
  return [
    ...ofSplit("stop", "fill", "gap"),
    ...(system === undefined ? [] : groupItems(recipe, ["objects", system, "ifs"], MAIN_KEYS)),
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
    ...(system === undefined
      ? []
      : [editing(system), folder("Form", "Leaves, volumes and matrices", (now) => formItems(now, system))]),
    folder("Colour", "Palettes and materials", (now) => colourItems(now, split, system)),
    folder("Objects", "What is in the scene", (now) => objectItems(now, active)),
    folder("Light", "Sky, suns and fog", lightItems),
    folder("Camera", "Projection and lens", (now) => [
      ...groupItems(now, ["camera"], otherKeys(["camera"], "position", "target")),
      commandAction("Isometric", "isometric"),
    ]),
    folder("Picture", "Samples and finishing", pictureItems),
  ];
}
