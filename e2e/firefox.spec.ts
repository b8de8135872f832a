import { expect, test } from "@playwright/test";
import sirv from "sirv";
import { openInFirefox } from "../test/firefox.ts";
import { resultOf } from "../test/page-result.ts";
import { env } from "./cli/kerf.ts";
import { meanDifference, rgbOf } from "./page/studio.ts";

/** Runs in Firefox, and uses the page in a frame. */
async function useStudio(choice) {
  const frame = Object.assign(document.createElement("iframe"), { width: 560, height: 300 });
  frame.src = `index.html?seed=4&backend=${choice}`;
  document.body.replaceChildren(frame);
  await new Promise((resolve) => (frame.onload = resolve));
  const faults = [];
  frame.contentWindow.addEventListener("error", ({ error }) => error && faults.push(String(error)));
  frame.contentWindow.addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
  const [view, status, seed, notices] = ["view", "status", "seed", "notices"].map((id) =>
    frame.contentDocument.getElementById(id),
  );
  async function until(isDone) {
    for (const started = Date.now(); !isDone(); await new Promise((resolve) => setTimeout(resolve, 20)))
      if (Date.now() - started > 80_000) throw new Error(`Stuck at: ${status.textContent} ${notices.textContent}`);
  }
  const shapes = () => status.textContent.split("·")[1];
  await until(() => view.dataset.backend);
  const before = shapes();
  seed.value = "42";
  seed.dispatchEvent(new Event("input"));
  await until(() => shapes() !== before && view.dataset.samples >= 8);
  return { backend: view.dataset.backend, notice: notices.textContent, faults, picture: view.toDataURL() };
}

test("Firefox draws the same picture on both back ends, and answers a new seed", async () => {
  const script = `${useStudio}; const main = async () => [await useStudio("cpu"), await useStudio("gpu")];`;
  const results = await resultOf((url) => openInFirefox(url, env), script, sirv("dist"));
  expect(results).toMatchObject([
    { backend: "cpu", notice: "", faults: [] },
    { backend: "webgpu", notice: "", faults: [] },
  ]);
  const [cpu, gpu] = results.map(({ picture }) => rgbOf(Buffer.from(picture.split(",")[1], "base64")));
  expect(new Set(cpu).size).toBeGreaterThan(200);
  expect(meanDifference(cpu, gpu)).toBeLessThan(3);
});
