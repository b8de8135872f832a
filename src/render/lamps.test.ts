import { expect, test } from "vitest";
import { deviceFor } from "../../test/devices.ts";
import { readData } from "../../test/render.ts";
import { parseRecipe } from "../recipe/parse.ts";
import { samplesLamps } from "./lamps.ts";
import { buildScene, destroyScene } from "./scene.ts";

const onFloor = (object, { sky = 0, distance = 7 } = {}) => ({
  camera: { position: [0, 2, distance], fov: 30 },
  sky: { color: [sky, sky, sky] },
  materials: { lamp: { emission: [2, 2, 2] } },
  objects: [object, { floor: {} }],
});
const cube = (chance) => ({ split: { maxDepth: 12, paint: [{ material: "lamp", chance }] } });

test.each([
  ["glow", false, readData("reference/glow")],
  ["furnace", false, readData("reference/furnace")],
  ["embers", true, readData("reference/embers")],
  ["room", true, readData("reference/room")],
  ["one glowing box", true, onFloor({ box: {}, material: "lamp" })],
  ["a crowd of lamps", false, onFloor(cube(0.5))],
  ["that crowd from afar", true, onFloor(cube(0.5), { distance: 70 })],
  ["a few lamps in the dark", true, onFloor(cube(0.05))],
  ["those lamps under a bright sky", false, onFloor(cube(0.05), { sky: 1 })],
])("whether %s takes lamp samples is %s", async (_, isSampled, input) => {
  const recipe = parseRecipe(input);
  const scene = await buildScene(await deviceFor("cpu"), recipe);
  expect(samplesLamps({ recipe, scene }, { width: 4, height: 3 })).toBe(isSampled);
  destroyScene(scene);
});
