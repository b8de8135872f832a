import { expect, test } from "vitest";
import { deviceFor } from "../../test/devices.ts";
import { withValue } from "../recipe/edit.ts";
import { parseRecipe } from "../recipe/parse.ts";
import { openingPreset } from "../recipe/presets/index.ts";
import { LiveRender } from "./live.ts";

const opening = parseRecipe({ ...openingPreset, render: { samples: 8 } });

/** Gives a function that shows a recipe, and collects its frames until the last, or its refusal. */
async function startLive() {
  let frames, settle;
  const live = new LiveRender(await deviceFor("cpu"), {
    show: async (frame) => void (frames.push(frame) && frame.isDone && settle(frames)),
    refuse: (refusal) => settle(refusal),
    fail: (error) => settle(Promise.reject(error)),
  });
  return (recipe) =>
    new Promise((resolve) => {
      [frames, settle] = [[], resolve];
      live.look({ recipe, size: { width: 160, height: 120 } });
    });
}

test("an edit redoes only what lies downstream of it", async () => {
  const look = await startLive();
  const first = (await look(opening)).at(-1);
  expect(first.samples).toBe(8);

  const brighter = await look(withValue(opening, ["finish", "exposure"], 1));
  expect(brighter.map(({ samples }) => samples)).toEqual([8]);
  expect(brighter[0].pixels).not.toEqual(first.pixels);

  const moved = await look(withValue(opening, ["camera", "fov"], 30));
  expect(moved[0].samples).toBeLessThan(8);
  expect(moved[0].shot.scene).toBe(first.shot.scene);

  const back = (await look(opening)).at(-1);
  expect(back.pixels).toEqual(first.pixels);
});

test("a scene past the limit is refused, and the last good one stays", async () => {
  const look = await startLive();
  const first = (await look(opening)).at(-1);
  const refusal = await look(parseRecipe({ objects: [{ split: { stop: 0, fill: 1, minSize: 0, maxDepth: 40 } }] }));
  expect(refusal.message).toMatch(/4,000,000 shapes.*maxDepth/);
  expect((await look(opening)).at(-1).pixels).toEqual(first.pixels);
});
