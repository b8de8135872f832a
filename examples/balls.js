// Asks the three questions of 20,000 balls, with a type of item that Kerf does not know.
// `node examples/balls.js` answers them in JavaScript. With `--gpu` it answers them in WGSL too.
import { HostQueries, openDevice, Queries, treeOfItems } from "kerf";

const minus = (a, b) => a.map((value, axis) => value - b[axis]);
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

const ballInJavaScript = {
  spanOf({ center, radius }, origin, direction) {
    const toCenter = minus(center, origin);
    const along = dot(toCenter, direction);
    const halfChord = Math.sqrt(radius ** 2 - dot(toCenter, toCenter) + along ** 2);
    return halfChord > 0 ? [along - halfChord, along + halfChord] : undefined;
  },
  nearestOf({ center, radius }, point) {
    const outward = minus(point, center);
    const length = Math.hypot(...outward);
    return center.map((value, axis) => value + radius * (length ? outward[axis] / length : Number(axis === 0)));
  },
};

const ballInWgsl = `
  import package::math::{ray::Ray, vector::directionOr};

  struct Item { center: vec3f, radius: f32 }

  fn spanOf(ball: Item, ray: Ray) -> vec2f {
    let along = dot(ball.center - ray.origin, ray.direction);
    let aside = ray.origin + along * ray.direction - ball.center;
    let squared = ball.radius * ball.radius - dot(aside, aside);
    return select(vec2f(-1), along + vec2f(-1, 1) * sqrt(max(squared, 0)), squared > 0);
  }

  fn nearestOf(ball: Item, point: vec3f) -> vec3f {
    return ball.center + ball.radius * directionOr(point - ball.center, vec3f(1, 0, 0));
  }`;

let state = 1;
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
const balls = Array.from({ length: 20_000 }, () => ({ center: [random(), random(), random()], radius: 0.005 }));

const boxOf = ({ center, radius }) => ({ min: center.map((at) => at - radius), max: center.map((at) => at + radius) });
const tree = treeOfItems(balls.map((ball) => [ball, boxOf(ball)]));

async function ask(queries) {
  const nearest = await queries.nearest([0.5, 0.5, 0.5]);
  console.log(`The nearest to the middle is ball ${nearest.index}, at ${nearest.distance.toFixed(4)}.`);
  const hit = await queries.firstHit([0, 0, 0], [1, 1, 1]);
  console.log(`The diagonal meets ball ${hit.index} at ${hit.distance?.toFixed(4)}, after ${hit.nodesEntered} nodes.`);
  for (const end of [0.01, 1]) {
    const isBlocked = await queries.blocked([0, 0, 0], [end, end, end]);
    console.log(`Up to ${end} it is ${isBlocked ? "blocked" : "clear"}.`);
  }
}

await ask(new HostQueries(tree, ballInJavaScript));

if (process.argv.includes("--gpu")) {
  const device = await openDevice({ backend: "gpu" });
  const items = Float32Array.from(balls.flatMap(({ center, radius }) => [...center, radius]));
  await ask(new Queries(device, tree, { wgsl: ballInWgsl, items }));
  device.destroy();
}
