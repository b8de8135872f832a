/** Runs what the manual tells people to type. `library.spec.ts` has its JavaScript. */
import { spawn } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect } from "@playwright/test";
import { BIN, env, needs, test } from "./kerf.ts";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

const blocksOf = (language) =>
  PAGES.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(
      ([, code]) => code,
    ),
  );

/** Each takes the place of a program. The last of an option counts, so Kerf's does the same work, only less of it. */
const STAND_INS = {
  npx: 'exec "$@"',
  kerf: `case "$*" in
      *--time*) less="--size 32x24 --time 0.1" ;;
      render*) less="--size 32x24 --samples 8" ;;
      batch*) less="--size 32x24 --samples 1 --seeds 1..8" ;;
      animate*) less="--size 32x24 --samples 1 --frames 3" ;;
      serve*) less="--port 0" ;;
    esac
    exec "${process.execPath}" "${BIN}" "$@" $less`,
  sbatch: `for option; do case $option in --array=*) count=\${option##*-} ;; --*) ;; *) break ;; esac; shift; done
    for task in $(seq \${count:-1}); do SLURM_ARRAY_TASK_ID=$task SLURM_CPUS_ON_NODE=1 "$@" || exit; done
    echo 1`,
};

/** Gives the page that a command serves, and stops it. */
async function pageServedBy(command, options) {
  const server = spawn("bash", ["-c", command], { ...options, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  let said = "";
  server.stdout.on("data", (text) => (said += text));
  try {
    await expect.poll(() => said, { timeout: 170_000 }).toMatch(/http:\/\/localhost:\d+\//);
    return await (await fetch(/http:\/\/localhost:\d+\//.exec(said)[0])).text();
  } finally {
    process.kill(-server.pid);
  }
}

test("every command in the manual works", async ({ kerf }) => {
  test.slow();
  needs("parallel");
  const bin = join(kerf.folder, "bin");
  mkdirSync(bin);
  for (const [name, script] of Object.entries(STAND_INS))
    writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  symlinkSync(resolve("examples"), join(kerf.folder, "examples"));
  const lines = blocksOf("sh").flatMap((code) => code.trim().split("\n"));
  expect(lines.length).toBeGreaterThan(12);

  const plain = { ...env, NO_COLOR: "1" };
  const setUp = `unset KERF; export PATH="${bin}:$PATH";`;
  for (const line of lines.filter((each) => !each.startsWith("npm test"))) {
    if (line.startsWith("npm start")) expect(await pageServedBy(line, { env: plain })).toContain('id="view"');
    else if (line.includes("kerf serve"))
      expect(await pageServedBy(setUp + line, { cwd: kerf.folder, env: plain })).toContain('id="view"');
    else kerf.tool("bash", "-c", setUp + line);
    const output = /(?:-o|slurm\.sh \d+) (\S+)/.exec(line)?.[1];
    if (output) expect(kerf.files(), line).toContain(output);
  }
});

test("every recipe in the manual draws something", ({ kerf }) => {
  const recipes = blocksOf("json");
  expect(recipes.length).toBeGreaterThan(1);
  for (const recipe of recipes) {
    writeFileSync(join(kerf.folder, "a.json"), recipe);
    const { stdout, stderr } = kerf.run(..."render a.json --size 32x24 --samples 1 --json -o a.png".split(" "));
    expect(JSON.parse(stdout || "{}").primitives, stderr).toBeGreaterThan(100);
  }
});

test("every link in the manual leads to a file, and to a heading in it", () => {
  const anchorsIn = (path) =>
    [...readFileSync(path, "utf8").matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  for (const page of PAGES) {
    for (const [link, file, anchor] of readFileSync(page, "utf8").matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)) {
      const path = file ? join(dirname(page), file) : page;
      expect(existsSync(path) && (!anchor || anchorsIn(path).includes(anchor)), `${page}: ${link}`).toBe(true);
    }
  }
});
