/** Kerf's WebGPU back end against three-gpu-pathtracer, in one Chromium and on one adapter. */
import { writeFileSync } from "node:fs";
import type { Browser } from "@playwright/test";
import type { Size } from "../../src/compute/device.ts";
import { modelFile } from "../../src/jobs/exports.ts";
import { linearOf } from "../../src/recipe/color.ts";
import { encodeLink } from "../../src/recipe/link.ts";
import type { Recipe } from "../../src/recipe/schema/recipe.ts";
import { launchOptions } from "../../tools/browser/chromium.ts";
import { serveBuiltPage } from "../../tools/browser/serve.ts";
import { type Figure, inRounds, type Settings } from "../measure.ts";
import { race, type Render } from "../race.ts";
import { chosen, CUBES, PRESETS, referenceScenes } from "../scenes.ts";

const [SAMPLES, BOUNCES] = [32, 8];
/** Its diffuse is not Lambert's. */
const TOLERANCE = 0.1;

/** What both pages have. */
interface Side {
  load(scene: unknown, size: Size): Promise<string | undefined>;
  render(samples: number): Promise<{ seconds: number; radiance: number[] }>;
}

/** The peer gets the scene as a glTF beside its page. */
async function handOver(recipe: Recipe, size: Size) {
  writeFileSync("build/peers/model.glb", await modelFile(recipe, size, () => undefined));
  return { model: "../../model.glb", sky: linearOf(recipe.sky.color), bounces: BOUNCES };
}

/** Also gives the seconds from opening the page to its first sample, less those of handing it the scene. */
async function open(browser: Browser, url: string, scene: unknown, size: Size) {
  const page = await browser.newPage();
  await page.goto(url);
  const loadedAt = await page.evaluate(() => performance.now());
  const { adapter, milliseconds } = await page.evaluate(
    async ([json, own]) => {
      const side = window as unknown as Side;
      const [given, started] = [JSON.parse(json) as unknown, performance.now()];
      const adapter = await side.load(given, own);
      await side.render(1);
      return { adapter, milliseconds: performance.now() - started };
    },
    [JSON.stringify(scene), size] as const,
  );
  async function render(samples: number): Promise<Render> {
    const json = await page.evaluate(
      async (count) => JSON.stringify(await (window as unknown as Side).render(count)),
      samples,
    );
    const { seconds, radiance } = JSON.parse(json) as Awaited<ReturnType<Side["render"]>>;
    return { seconds, radiance: Float32Array.from(radiance) };
  }
  return { page, render, adapter, firstSeconds: (loadedAt + milliseconds) / 1000 };
}

/** Of Kerf's own page, as a visitor gets it. */
async function coldSeconds(browser: Browser, url: string, viewport: Size): Promise<number> {
  const page = await browser.newPage({ viewport });
  await page.goto(url);
  const drawn = await page.waitForFunction(
    () => document.getElementById("view")!.dataset.backend && performance.now(),
    null,
    { polling: 10 },
  );
  const milliseconds = Number(await drawn.jsonValue());
  await page.close();
  return milliseconds / 1000;
}

export async function benchBrowser(
  isSoftware: boolean,
  { rounds, scenes }: Settings,
): Promise<{ on: string; figures: Figure[] }> {
  const { chromium } = await import("@playwright/test");
  const size = isSoftware ? { width: 128, height: 96 } : { width: 1024, height: 768 };
  const options = isSoftware
    ? launchOptions(true)
    : { ...launchOptions(true), args: ["--enable-unsafe-webgpu", "--enable-gpu"] };
  const [sides, site] = [await serveBuiltPage("build/peers"), await serveBuiltPage()];
  let on = "";
  const figures = await inRounds(rounds, async () => {
    // A new browser has no compiled shaders.
    const browser = await chromium.launch(options);
    try {
      const found: Record<string, number> = {};
      const all = { ...CUBES, ...referenceScenes("glow", "daylight", "embers"), ...PRESETS };
      for (const [name, make] of chosen(all, scenes)) {
        const given = make();
        const recipe = { ...given, render: { ...given.render, bounces: BOUNCES } };
        const cold = name === "20k" && (await coldSeconds(browser, site.url + encodeLink(recipe), size));
        const peer = await open(browser, `${sides.url}bench/browser/peer.html`, await handOver(recipe, size), size);
        if (cold) found[`${name}: cold page to first pixels, sooner|x`] = peer.firstSeconds / cold;
        const theirs = [await peer.render(SAMPLES), await peer.render(SAMPLES)];
        await peer.page.close();
        const kerf = await open(browser, `${sides.url}bench/browser/kerf.html`, recipe, size);
        const { radiance: truth } = await kerf.render(4 * SAMPLES);
        Object.assign(found, await race({ name, truth, tolerance: TOLERANCE }, theirs, SAMPLES, kerf.render));
        await kerf.page.close();
        on = `${kerf.adapter}, Chromium ${browser.version()}, against three-gpu-pathtracer`;
      }
      return found;
    } finally {
      await browser.close();
    }
  }).finally(() => [sides, site].forEach((server) => server.close()));
  return { on, figures };
}
