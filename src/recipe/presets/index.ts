import type { RecipeInput } from "../schema/recipe.ts";
import { carpet } from "./carpet.ts";
import { city } from "./city.ts";
import { classic } from "./classic.ts";
import { dust } from "./dust.ts";
import { fern } from "./fern.ts";
import { forge } from "./forge.ts";
import { globe } from "./globe.ts";
import { habitat } from "./habitat.ts";
import { mandala } from "./mandala.ts";
import { menger } from "./menger.ts";
import { nocturne } from "./nocturne.ts";
import { quarry } from "./quarry.ts";
import { relief } from "./relief.ts";
import { reliquary } from "./reliquary.ts";
import { scaffold } from "./scaffold.ts";
import { siblings } from "./siblings.ts";
import { sweets } from "./sweets.ts";
import { terminal } from "./terminal.ts";
import { tetrahedron } from "./tetrahedron.ts";
import { tower } from "./tower.ts";
import { triangle } from "./triangle.ts";
import { vicsek } from "./vicsek.ts";
import { vitrail } from "./vitrail.ts";

/** Presets may change in any release, so nothing stored ever names one. */
export const presets: Record<string, RecipeInput> = {
  Quarry: quarry,
  Classic: classic,
  City: city,
  Relief: relief,
  Forge: forge,
  Globe: globe,
  Reliquary: reliquary,
  Habitat: habitat,
  Mandala: mandala,
  Vitrail: vitrail,
  Nocturne: nocturne,
  Sweets: sweets,
  Scaffold: scaffold,
  Terminal: terminal,
  Menger: menger,
  Tetrahedron: tetrahedron,
  Triangle: triangle,
  Carpet: carpet,
  Dust: dust,
  Vicsek: vicsek,
  Fern: fern,
  Tower: tower,
  Siblings: siblings,
};

export const openingPreset = quarry;
