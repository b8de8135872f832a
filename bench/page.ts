/** The built page in Chromium, with no WebGPU: how soon it draws, and how soon it answers a slider. */
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { encodeLink } from "../src/recipe/link.ts";
import { launchOptions } from "../tools/browser/chromium.ts";
import { serveBuiltPage } from "../tools/browser/serve.ts";
import { type Figure, inRounds, median, type Settings } from "./measure.ts";
import { splitCube } from "./scenes.ts";

const viewport = { width: 1280, height: 800 };
const STEPS = 15;

/** From a value entering the control until a picture with another number of shapes is on the canvas. */
function timeEdit(page: Page, value: number): Promise<number> {
  return page.getByLabel("Split threshold").evaluate((input: HTMLInputElement, next) => {
    const status = document.getElementById("status")!;
    const shapes = () => status.textContent.split("·")[1];
    const [before, started] = [shapes(), performance.now()];
    input.value = String(next);
    input.dispatchEvent(new Event("input"));
    return new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => {
        if (shapes() === before) return;
        observer.disconnect();
        resolve(performance.now() - started);
      });
      observer.observe(status, { childList: true });
    });
  }, value);
}

/** From outside the page, so each includes a few milliseconds of driving it. */
async function timeActions(page: Page): Promise<Record<string, number>> {
  const figures: Record<string, number> = {};
  const time = async (name: string, act: () => Promise<unknown>, isDone: (before: string) => unknown) => {
    const [before, started] = [await page.locator("#status").innerText(), performance.now()];
    await act();
    await page.waitForFunction(isDone, before, { polling: 5 });
    figures[`${name}|ms`] = performance.now() - started;
  };
  const press = (key: string) => () => page.keyboard.press(key);
  const hasOtherShapes = (before: string) =>
    document.getElementById("status")!.textContent.split("·")[1] !== before.split("·")[1];
  await time("Undo", press("Control+z"), hasOtherShapes);
  await time("Shuffle", press("r"), hasOtherShapes);
  await time("Pick a box", press("b"), () => !document.getElementById("selection")!.hidden);
  await page.waitForFunction(() => Number(document.getElementById("view")!.dataset.samples) > 0);
  await time(
    "Download PNG",
    () => Promise.all([page.waitForEvent("download"), press("d")()]),
    () => true,
  );
  await time("First thumbnail of the presets", press("p"), () => document.querySelector(".card .drawn"));
  await time(
    "The rest of them",
    async () => {},
    () => !document.querySelector(".card canvas:not(.drawn)"),
  );
  return figures;
}

export async function benchPage({ rounds }: Settings): Promise<Figure[]> {
  const { chromium } = await import("@playwright/test");
  const [server, browser] = await Promise.all([serveBuiltPage(), chromium.launch(launchOptions(false))]);
  const figures = await inRounds(rounds, async () => {
    const page = await browser.newPage({ viewport });
    // A browser that has only just started is still busy with itself.
    await page.waitForTimeout(1500);
    const fetched = new Set<string>();
    page.context().on("request", (request) => fetched.add(request.url().slice(server.url.length) || "index.html"));
    await page.goto(server.url);
    const drawn = await page.waitForFunction(
      () => document.getElementById("view")!.dataset.backend && performance.now(),
      null,
      { polling: 10 },
    );
    const firstPixels = Number(await drawn.jsonValue());
    const download = [...fetched].reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0);
    await page.waitForFunction(() => performance.now() > 2000, null, { polling: 20 });
    const samples = Number(await page.locator("#view").getAttribute("data-samples"));

    const recipe = splitCube(20_000);
    await page.goto(server.url + encodeLink(recipe));
    await page.waitForFunction(() => Number(document.getElementById("view")!.dataset.samples) > 0, null, {
      polling: 100,
    });
    await page.evaluate(() => {
      const record = (entries: PerformanceObserverEntryList) =>
        entries.getEntries().forEach(() => performance.mark("long task"));
      new PerformanceObserver(record).observe({ type: "longtask" });
    });
    const delays = [];
    for (let step = 1; step <= STEPS; step++) {
      delays.push(await timeEdit(page, recipe.objects[0]!.split!.stop + (step % 2 ? 0.004 : 0)));
      await page.waitForTimeout(100 * Math.random());
    }
    const longTasks = await page.evaluate(() => performance.getEntriesByName("long task").length);
    const actions = await timeActions(page);
    await page.close();
    return {
      "Cold page to first traced pixels|ms": firstPixels,
      "Download before them, gzipped|kB": download / 1000,
      "Opening scene after two seconds|samples": samples,
      "Slider to new pixels at 20,000 boxes, median|ms": median(delays),
      "Slider to new pixels at 20,000 boxes, worst|ms": Math.max(...delays),
      "Main-thread tasks over 50 ms meanwhile|tasks": longTasks,
      ...actions,
    };
  });
  await browser.close();
  server.close();
  return figures;
}
