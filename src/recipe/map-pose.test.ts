import { expect, test } from "vitest";
import { randomMaps } from "../../test/ifs.ts";
import { randomStream, times } from "../../test/random.ts";
import { attractorOf } from "../generate/ifs/attractor.ts";
import { affineOf, apply, scaling } from "./affine.ts";
import { anglesOf, mapOfPose, poseOfMap, turnOf } from "./map-pose.ts";
import { parseRecipe } from "./parse.ts";
import { presets } from "./presets/index.ts";
import { varied } from "./vary.ts";

const near = (values) => values.map((value) => expect.closeTo(value, 6));

test("any map, mirrored, sheared or singular, comes back from its pose and its angles", () => {
  const random = randomStream(1);
  const singular = [
    [0, 0.16, 1],
    [0, 0, 0],
    [0.5, 0, 1],
    [0, 0, 0.3],
  ].map((sides) => scaling(sides, [1, 2, 3]));
  const quarterTurns = [
    [0, 90, 0],
    [30, -90, 10],
  ].map(turnOf);
  for (const map of [...randomMaps(random, 100).map((each) => affineOf(each, false)), ...singular, ...quarterTurns]) {
    const middle = random.vector(-1, 1);
    const pose = poseOfMap(map, middle);
    expect(mapOfPose({ ...pose, turn: turnOf(anglesOf(pose.turn)) }, middle)).toEqual(near(map));
  }
});

test("a pose reads as people would say it", () => {
  const pose = poseOfMap(
    affineOf({ scale: 0.5, x: [0, -1, 0], y: [1, 0, 0], z: [0, 0, 1], offset: [1, 0, 0] }, false),
    [2, 0, 0],
  );
  expect([pose.center, pose.size, anglesOf(pose.turn)]).toEqual(
    [
      [1, 1, 0],
      [0.5, 0.5, 0.5],
      [0, 0, 90],
    ].map(near),
  );
  expect(apply(turnOf([0, 0, 90]), [1, 0, 0])).toEqual(near([0, 1, 0]));
});

test.each(["Menger", "Fern", "Tower"])(
  "variations of %s change its maps, keep an attractor, and obey the form's lock",
  (name) => {
    const random = randomStream(2);
    let recipe = parseRecipe(presets[name]);
    expect(varied({ ...recipe, seeds: { form: "1" } }, 1, random.next).objects[0].ifs.maps).toEqual(
      recipe.objects[0].ifs.maps,
    );
    times(8, () => {
      const next = parseRecipe(varied(recipe, 1, random.next));
      expect(next.objects[0].ifs.maps).not.toEqual(recipe.objects[0].ifs.maps);
      expect(attractorOf(next.objects[0].ifs).ball.radius).toBeLessThan(100);
      recipe = next;
    });
  },
);
