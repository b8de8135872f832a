import * as z from "zod";
import { MAX_SAMPLES, MAX_SHAPES } from "../limits.ts";
import { camera } from "./camera.ts";
import { finish } from "./finish.ts";
import { fog } from "./fog.ts";
import { material } from "./material.ts";
import { object } from "./object.ts";
import { described, group, integer, list, number, optionalSeed, seed } from "./setting.ts";
import { sky } from "./sky.ts";

export const VERSION = 1;

const render = z.strictObject({
  samples: integer({
    label: "Samples",
    default: 256,
    min: 1,
    max: MAX_SAMPLES,
    slider: [1, 4096],
    help: "Paths for each pixel. The render stops there.",
  }),
  noise: number({
    label: "Noise target",
    default: 0,
    min: 0,
    max: 1,
    slider: [0, 0.05],
    help: "Parts of the picture stop early once they are this clean; 0.01 is hard to see. At 0, every pixel gets all its samples.",
  }),
  bounces: integer({
    label: "Bounces",
    default: 256,
    min: 0,
    max: 30_000,
    slider: [0, 256],
    help: "The most times that a path may scatter. Nearly all end far sooner.",
  }),
});

const lock = (label: string, what: string) =>
  optionalSeed({ label, help: `Locks ${what} to this seed. Left out, the main seed.` });

const seeds = z.strictObject({
  form: lock("Form", "the cuts, heights and leaf shapes"),
  fill: lock("Fill", "which cells are drawn"),
  color: lock("Colour", "colours and materials"),
  layout: lock("Layout", "the scattered spheres"),
});

export const recipeSchema = z.strictObject({
  version: described(
    z.literal(VERSION).default(1),
    { label: "Version", help: "Fixes the meaning and the default of every key. Left out, it is always 1." },
    `${VERSION}`,
  ),
  seed: seed({ label: "Seed", default: "0", help: "Any text or number. The same seed always gives the same scene." }),
  seeds: group(seeds, { label: "Locks", help: "Seeds for single sides of the scene." }),
  camera: group(camera, { label: "Camera", help: "The view." }),
  fog: group(fog, { label: "Fog", help: "Haze that the lights shine through." }),
  sky: group(sky, { label: "Sky", help: "Light from far away." }),
  materials: described(
    z.record(z.string(), material).prefault({}),
    { label: "Materials", help: "Materials, by name." },
    "an object of named materials",
  ),
  objects: list(object, { label: "Objects", max: MAX_SHAPES, help: "What is in the scene." }),
  render: group(render, { label: "Render", help: "How much work goes into the picture." }),
  finish: group(finish, { label: "Finish", help: "How the traced light becomes a picture." }),
});

/** A recipe with every default filled in. */
export type Recipe = z.output<typeof recipeSchema>;
/** A recipe as people write it. */
export type RecipeInput = z.input<typeof recipeSchema>;

export type SceneObject = Recipe["objects"][number];
export type Split = NonNullable<SceneObject["split"]>;
export type Field = NonNullable<Split["stopField"]>;
export type BranchEdit = Split["edits"][number];
export type Stream = keyof Recipe["seeds"];
export type Ifs = NonNullable<SceneObject["ifs"]>;
export type Scatter = NonNullable<SceneObject["scatter"]>;
export type Coat = Split["paint"][number];
export type Palette = NonNullable<Coat["palette"]>;
export type Region = NonNullable<Coat["within"]>;
export type MaterialSettings = Recipe["materials"][string];
