import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { chromium, firefox } from "@playwright/test";
import { build } from "vite";
import { launchOptions, onPath } from "../tools/browser/chromium.ts";
import { wgsl } from "../tools/wgsl-to-wasm/plugin.ts";

export const firefoxPath = () => process.env.FIREFOX ?? onPath("firefox-esr", "firefox") ?? firefox.executablePath();

/** Each opens a page, and gives a function that closes the browser. */
const openers = {
  async Chromium(url) {
    const browser = await chromium.launch(launchOptions(false));
    await (await browser.newPage()).goto(url.href);
    return () => browser.close();
  },
  // Playwright drives only its own build of Firefox, so this one is simply started on the page.
  async Firefox(url) {
    const profile = mkdtempSync(join(tmpdir(), "kerf-firefox-"));
    // With the test's own server as its proxy, Firefox's background requests go nowhere.
    const proxies = ["http", "ssl"].flatMap((kind) => [
      [`network.proxy.${kind}`, url.hostname],
      [`network.proxy.${kind}_port`, Number(url.port)],
    ]);
    const preferences = [
      ...proxies,
      ["network.proxy.type", 1],
      ["network.proxy.allow_bypass", false],
      ["network.proxy.failover_direct", false],
      ["network.dns.disabled", true],
      ["network.connectivity-service.enabled", false],
    ];
    writeFileSync(
      join(profile, "user.js"),
      preferences.map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`).join(""),
    );
    const child = spawn(firefoxPath(), ["--headless", "--no-remote", "--profile", profile, url.href], {
      stdio: "ignore",
    });
    await once(child, "spawn");
    return async () => {
      child.kill();
      await once(child, "exit");
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    };
  },
};

/** Bundles a module, calls one of its functions in a browser, and gives the result. */
export async function callIn(browser, entry, name) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    plugins: [wgsl()],
    build: { write: false, lib: { entry, formats: ["iife"], name: "tested" } },
  });
  const page = `<meta charset="utf-8"><script src="module.js"></script><script>
    Promise.resolve().then(() => tested.${name}()).catch(String).then((result) => fetch("result", { method: "POST", body: JSON.stringify(result) }));
  </script>`;
  const server = createServer();
  const result = new Promise((resolve) =>
    server.on("request", async (request, response) => {
      if (request.url === "/result") resolve(await json(request));
      response.setHeader("content-type", request.url === "/" ? "text/html" : "text/javascript");
      response.end({ "/": page, "/module.js": output[0].code }[request.url]);
    }),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = await openers[browser](new URL(`http://127.0.0.1:${server.address().port}/`));
  return result.finally(close).finally(() => server.close());
}
