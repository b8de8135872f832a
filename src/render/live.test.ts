import { expect, test, vi } from "vitest";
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
  return (recipe, size = { width: 160, height: 120 }) =>
    new Promise((resolve) => {
      [frames, settle] = [[], resolve];
      live.look({ recipe, size });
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

test("after 1,000 changes of scene, size and finish, the device holds no more than after the first", async () => {
  const device = await deviceFor("cpu");
  const held = new Set();
  const tracked = (buffer) => {
    const [destroy, freeze] = [buffer.destroy.bind(buffer), buffer.freeze?.bind(buffer)];
    held.add(buffer);
    return Object.assign(buffer, { destroy: () => (held.delete(buffer), destroy()), freeze: () => tracked(freeze()) });
  };
  const spies = ["upload", "plane"].map((name) => {
    const make = device[name].bind(device);
    return vi.spyOn(device, name).mockImplementation((...args) => tracked(make(...args)));
  });
  const look = await startLive();
  const lookAt = (step) =>
    look(
      parseRecipe({
        seed: step,
        materials: { one: { type: step % 2 ? "metal" : "diffuse", roughness: 0.5, emission: [step % 3, 0, 0] } },
        objects: [{ split: { maxDepth: 4 }, material: "one" }],
        finish: { bloom: (step % 4) / 8 },
        render: { samples: 1 },
      }),
      { width: 8 + (step % 5), height: 8 },
    ).then(() => new Promise(setImmediate));
  await lookAt(0);
  const before = held.size;
  for (let step = 1; step <= 1020; step++) await lookAt(step);
  spies.forEach((spy) => spy.mockRestore());
  expect(before).toBeGreaterThan(5);
  expect(held.size).toBe(before);
});
