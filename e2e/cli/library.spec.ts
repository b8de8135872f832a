import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { chromium, expect } from "@playwright/test";
import { build } from "vite";
import { launchOptions } from "../../tools/browser/chromium.ts";
import { serveBuiltPage } from "../../tools/browser/serve.ts";
import { env, test } from "./kerf.ts";

const node = (cwd, ...args) => execFileSync(process.execPath, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

/** Makes a folder a project that depends on Kerf. */
function depend(folder) {
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(resolve("."), join(folder, "node_modules/kerf"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
}

test("the example's answers about 20,000 balls are those of brute force, in JavaScript and in WGSL", () => {
  let state = 1;
  const centers = Array.from({ length: 20_000 }, () =>
    [0, 1, 2].map(() => (state = (state * 48271) % 2147483647) / 2147483647),
  );
  const least = (measure) => centers.map((center, index) => [measure(center), index]).sort((a, b) => a[0] - b[0])[0];
  const [gap, nearest] = least((center) => Math.hypot(...center.map((at) => at - 0.5)) - 0.005);
  const [reach, first] = least(([x, y, z]) => {
    const along = (x + y + z) / Math.sqrt(3);
    return along - Math.sqrt(0.005 ** 2 - (x * x + y * y + z * z - along * along)) || 9;
  });
  const lines = node(".", "examples/balls.js", "--gpu").trim().split("\n");
  expect(lines).toHaveLength(8);
  for (const answers of [lines.slice(0, 4), lines.slice(4)]) {
    expect(answers[0]).toContain(`ball ${nearest}, at ${gap.toFixed(4)}`);
    expect(answers[1]).toContain(`ball ${first} at ${reach.toFixed(4)}`);
    expect(answers.slice(2)).toEqual(["Up to 0.01 it is clear.", "Up to 1 it is blocked."]);
  }
});

test("the manual's examples run in Node, and pass a strict type check that catches a wrong call", ({ kerf }) => {
  depend(kerf.folder);
  const examples = [...readFileSync("docs/library.md", "utf8").matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  expect(examples.length).toBeGreaterThan(2);
  const files = examples.map((code, index) => {
    writeFileSync(join(kerf.folder, `${index}.js`), code);
    const said = [...code.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, line]) => `${line}\n`).join("");
    expect(node(kerf.folder, `${index}.js`)).toBe(said);
    writeFileSync(join(kerf.folder, `${index}.ts`), code);
    return `${index}.ts`;
  });
  writeFileSync(
    join(kerf.folder, "wrong.ts"),
    'import { Shapes } from "kerf"; new Shapes({ objects: [{ split: { stop: "x" } }] });',
  );
  const options = "--ignoreConfig --pretty false --noEmit --strict --skipLibCheck --module nodenext --types node".split(
    " ",
  );
  const tsc = [resolve("node_modules/typescript/bin/tsc"), ...options, ...files, "wrong.ts"];
  const { stdout } = spawnSync(process.execPath, tsc, { cwd: kerf.folder, encoding: "utf8" });
  expect(stdout.match(/^\S+(?=\(\d)/gm), stdout).toEqual(["wrong.ts"]);
});

test("the library works in a browser bundle", async ({ kerf }) => {
  depend(kerf.folder);
  const script = `import * as kerf from "kerf";
    const device = await kerf.openDevice();
    const recipe = { sky: { color: [0.5, 0.5, 0.5] }, materials: { white: { color: [1, 1, 1] } }, objects: [{ box: {}, material: "white" }] };
    const { distance } = await new kerf.Queries(device, kerf.treeOfShapes(new kerf.Shapes(recipe))).nearest([2, 0, 0]);
    const radiance = await kerf.renderRadiance(device, recipe, { width: 8, height: 8, samples: 4 });
    document.body.textContent = [distance, Math.min(...radiance), Math.max(...radiance)].map((x) => x.toFixed(3)).join(" ");`;
  writeFileSync(join(kerf.folder, "index.html"), `<body><script type="module">${script}</script>`);
  await build({ root: kerf.folder, base: "./", configFile: false, logLevel: "error" });
  const [server, browser] = [
    await serveBuiltPage(join(kerf.folder, "dist")),
    await chromium.launch(launchOptions(false)),
  ];
  try {
    const page = await browser.newPage();
    await page.goto(server.url);
    await expect(page.locator("body")).toHaveText("1.500 0.500 0.500");
  } finally {
    server.close();
    await browser.close();
  }
});
