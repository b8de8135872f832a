import type { Systems } from "../../shaders/ifs/system.wgsl";
import { LampGroup } from "../../shaders/lights/lamp_tree.wgsl";
import { DIFFUSE, Material } from "../../shaders/materials/material.wgsl";
import { CYLINDER, PLACED_SPHERE, ROUNDED_BOX, SPHERE } from "../../shaders/shapes/kinds.wgsl";
import { pack } from "../../shaders/struct.ts";
import { Bounds } from "../bvh/bounds.ts";
import { buildTree } from "../bvh/build.ts";
import { type Crowd, findCrowd } from "../bvh/crowd.ts";
import { buildLampTree } from "../bvh/lamp-tree.ts";
import { packPlaced } from "../bvh/placed.ts";
import type { Device, DeviceBuffer } from "../compute/device.ts";
import { FOR_TRACING, generate, inOrderOfGeneration } from "../generate/generate.ts";
import { type Box, UNIT_BOX } from "../generate/geometry.ts";
import { shapeCountOf } from "../generate/ifs/job.ts";
import type { Workshop } from "../generate/workshop.ts";
import { luminanceOf, type Vec3 } from "../recipe/color.ts";
import { formatCount, Refusal } from "../recipe/refusal.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import { albedoTable, isSpecular, shaderMaterials } from "./materials.ts";

/** The shapes of a recipe, ready to be traced on a device. */
export interface Scene {
  buffers: Record<"nodes" | "materials" | "albedoTable" | "lampGroups" | "placements", DeviceBuffer>;
  features: Record<
    | "HAS_SPHERES"
    | "HAS_OTHER_SHAPES"
    | "HAS_PLACED"
    | "HAS_SYSTEMS"
    | "HAS_GLOSS"
    | "HAS_MICROFACETS"
    | "HAS_ABSORPTION"
    | "HAS_LAMPS",
    boolean
  >;
  crowd: Crowd;
  systems: Systems;
  extent: Box;
  /** With the leaves of systems; about so many, if those stop by chance. */
  shapeCount: number;
  /** The object that a leaf belongs to: its index in the recipe, and its hull if it is a system that has one. */
  objectAt(leaf: number): { object: number; hull?: Box };
  buildSeconds: number;
}

/** All that a scene is built from. */
export const sceneInputsOf = ({ seed, seeds, materials, objects, fog }: Recipe) => ({
  seed,
  seeds,
  materials,
  objects,
  hasFog: fog.density > 0,
});

export const shapeFeaturesOf = ({
  geometry,
  placements,
  systems,
}: Pick<Workshop, "geometry" | "placements" | "systems">) => ({
  HAS_SPHERES:
    geometry.has(SPHERE) ||
    geometry.has(PLACED_SPHERE) ||
    [...systems.values()].some(({ system }) => system.rule.shape === "sphere"),
  HAS_OTHER_SHAPES: geometry.has(CYLINDER) || geometry.has(ROUNDED_BOX),
  HAS_PLACED: placements.size > 0,
  HAS_SYSTEMS: systems.size > 0,
});

/** Of all but the floors. */
export function extentOf({ geometry, roots, loose, floors, hulls }: Workshop): Box {
  const nodes = [...roots.filter((node) => !floors.has(node)), ...loose];
  if (nodes.length === 0) return UNIT_BOX;
  const bounds = new Bounds();
  for (const node of nodes) bounds.addNode(geometry, node);
  for (const { min, max } of hulls.values()) for (const corner of [min, max]) bounds.addPoint(...corner);
  return { min: [...bounds.min] as Vec3, max: [...bounds.max] as Vec3 };
}

/** Apart, so that it holds on to nothing else of the build. */
function objectFinder(objects: Recipe["objects"], { objectStarts, hulls }: Workshop, sources: Int32Array) {
  return (leaf: number) => {
    const place = objectStarts.findLastIndex((start) => start <= sources[leaf]!);
    return { object: inOrderOfGeneration(objects)[place]!.index, hull: hulls.get(place) };
  };
}

export async function buildScene(device: Device, recipe: Recipe, expansion = FOR_TRACING): Promise<Scene> {
  const started = performance.now();
  const inputs = sceneInputsOf(recipe);
  const workshop = generate(inputs, expansion);
  const { geometry, materials: table } = workshop;
  const tree = buildTree(workshop);
  const materials = shaderMaterials(table.list);
  const glows = table.list.map(({ emission }) => luminanceOf(emission));
  const surfaces = materials.map((material, index) => ({
    glow: glows[index]!,
    takesLightSamples: !isSpecular(material),
  }));
  const crowd = findCrowd(geometry, surfaces, inputs.hasFog);
  const lampGroups = crowd ? buildLampTree(geometry, tree, glows) : pack(LampGroup, []);
  const { nodes, placements, systems } = packPlaced(workshop, tree);
  const materialBytes = pack(Material, materials);
  if ([nodes, placements, lampGroups, materialBytes].some((bytes) => bytes.byteLength > device.maxBufferBytes)) {
    throw new Refusal(
      `${formatCount(geometry.shapeCount)} shapes are more than this GPU's limit of ${Math.floor(device.maxBufferBytes / 2 ** 20)} MiB holds. Lower maxDepth ("Depth"), or use the cpu back end.`,
    );
  }
  return {
    buffers: {
      nodes: device.upload(nodes),
      materials: device.upload(materialBytes),
      albedoTable: await albedoTable(device, materials),
      lampGroups: device.upload(lampGroups),
      placements: device.upload(placements),
    },
    features: {
      ...shapeFeaturesOf(workshop),
      HAS_GLOSS: materials.some(({ kind }) => kind !== DIFFUSE),
      HAS_MICROFACETS: materials.some(({ alpha }) => alpha > 0),
      HAS_ABSORPTION: materials.some(({ absorption }) => Array.from(absorption).some(Boolean)),
      HAS_LAMPS: crowd !== undefined,
    },
    crowd: crowd ?? { center: [0, 0, 0], radiusSquared: 0, isTangled: false, lampReach: 0, glow: 0 },
    systems,
    extent: extentOf(workshop),
    shapeCount: shapeCountOf(workshop),
    objectAt: objectFinder(recipe.objects, workshop, tree.sources),
    buildSeconds: (performance.now() - started) / 1000,
  };
}

export function destroyScene({ buffers }: Scene): void {
  for (const buffer of Object.values(buffers)) buffer.destroy();
}
