/** Nothing that people keep is lost, and nothing that they open can reach out. */
import { expect } from "@playwright/test";
import { test } from "./studio.ts";

const scene = { seed: "kept", sky: { color: [1, 1, 1] }, objects: [{ split: { maxDepth: 5 } }] };

test("back and forward go between scenes, each with its edits", async ({ studio, page }) => {
  await studio.openRecipe(scene);
  for (const stop of [0.2, 0.3]) await studio.set("Split threshold", stop);
  await expect.poll(() => studio.linked().objects[0].split.stop).toBe(0.3);
  await studio.press("Shuffle: new seed");
  await expect.poll(() => studio.linked().seed).not.toBe("kept");
  const [seed, shuffled] = [page.getByLabel("Seed", { exact: true }), studio.linked().seed];

  await page.goBack();
  await expect(seed).toHaveValue("kept");
  await expect(page.getByLabel("Split threshold")).toHaveValue("0.3");
  await page.goBack();
  await expect(seed).not.toHaveValue("kept");
  await page.goForward();
  await page.goForward();
  await expect(seed).toHaveValue(shuffled);
});

test("a scene that is too large for a link outlives a reload and Back, with its edits", async ({ studio, page }) => {
  await studio.open();
  await studio.samplesReach(1);
  const objects = Array.from({ length: 30_000 }, (_, at) => ({ sphere: { center: [at / 7, 0, 0], radius: 0.05 } }));
  const text = JSON.stringify({ ...scene, render: { samples: 1 }, objects });
  const dataTransfer = await page.evaluateHandle((json) => {
    const transfer = new DataTransfer();
    transfer.setData("text/plain", json);
    return transfer;
  }, text);
  await studio.view.dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("alert")).toContainText("To share this scene, download it.");
  await studio.set("Seed", "edited");
  await expect.poll(() => page.evaluate(() => history.state.includes('"edited"'))).toBe(true);

  const isWhole = async () => {
    await expect(page.locator("#status")).toContainText("30,000 shapes");
    await expect(page.getByLabel("Seed", { exact: true })).toHaveValue("edited");
  };
  await page.reload();
  await isWhole();
  await studio.drop("small.json", JSON.stringify(scene));
  await expect.poll(() => page.url()).toContain("seed=kept");
  await page.goBack();
  await isWhole();
});

// That project's server sends no header.
test("the page's own policy stops inline code and other sites @webgpu", async ({ studio, page }) => {
  await studio.open();
  page.removeAllListeners("pageerror");
  const stopped = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    new Image().src = "data:image/svg+xml,<svg/>";
    const directives = [];
    return new Promise((resolve) =>
      addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
        if (directives.push(effectiveDirective) === 2) resolve({ directives: directives.sort(), ran: "ran" in window });
      }),
    );
  });
  expect(stopped).toEqual({ directives: ["img-src", "script-src-elem"], ran: false });
});

test("a recipe that names an address fetches nothing", async ({ studio, page }) => {
  await studio.openRecipe(scene);
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await studio.drop("a.json", JSON.stringify({ sky: { panorama: `${studio.site}sky.hdr` } }));
  await expect(page.getByRole("alert")).toContainText("the name of a file, with no folder");
  await studio.drop("b.json", JSON.stringify({ sky: { panorama: "<img src=sky.hdr>" } }));
  await expect(page.getByRole("alert")).toContainText("This scene needs <img src=sky.hdr>");
  expect(requests.filter((url) => url.includes("sky.hdr"))).toEqual([]);
});

function blockStorage() {
  IDBFactory.prototype.open = () => {
    throw new DOMException("Denied.", "SecurityError");
  };
}

test("with storage blocked the page draws and prints, and says what it cannot keep", async ({ studio, page }) => {
  await page.addInitScript(blockStorage);
  await studio.inject(blockStorage);
  await studio.openRecipe(scene);
  await studio.press("Star");
  await expect(page.getByRole("alert")).toContainText("full or blocked");
  await studio.press("Export…");
  for (const label of ["Width", "Height"]) await studio.set(label, 5);
  expect((await studio.download("Render print")).name).toBe("kerf-kept.png");
  await expect(page.getByRole("alert")).toContainText("cannot be resumed");
});

test("full storage and a damaged entry cost the gallery nothing else", async ({ studio, page }) => {
  await studio.openRecipe(scene);
  await studio.press("Star");
  await expect(page.getByRole("alert")).toContainText("Starred");
  await page.evaluate(async () => {
    const opening = indexedDB.open("kerf");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction("gallery", "readwrite").objectStore("gallery");
    for (const key of ['{"version": 1, "obj', 7]) store.put("never", key);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full.", "QuotaExceededError");
    };
  });
  await studio.set("Seed", "more");
  await studio.press("Star");
  await expect(page.getByRole("alert")).toContainText("the gallery is unchanged");

  await page.reload();
  await studio.press("Gallery");
  await expect(page.locator(".card canvas.drawn")).toHaveCount(1);
  await expect(page.locator(".card", { hasText: "not valid JSON" })).toHaveCount(1);
  const { name, bytes } = await studio.download("Export");
  expect(JSON.parse(bytes).recipes).toEqual(
    expect.arrayContaining([expect.objectContaining({ seed: "kept" }), '{"version": 1, "obj']),
  );
  await studio.drop(name, bytes);
  await expect(page.getByRole("alert")).toContainText("Added 1 to the gallery. Recipe");
});
