import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { chromium } from "@playwright/test";
import { build } from "vite";
import { launchOptions } from "../tools/browser/chromium.ts";
import { wgsl } from "../tools/wgsl-to-wasm/plugin.ts";
import { launchFirefox } from "./firefox.ts";

const launchers = { Chromium: () => chromium.launch(launchOptions(true)), Firefox: launchFirefox };

/** Bundles a module, calls one of its functions in a browser, and gives the result. */
export async function callIn(browser, entry, name) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    plugins: [wgsl()],
    build: {
      write: false,
      rolldownOptions: { checks: { pluginTimings: false } },
      lib: { entry, formats: ["iife"], name: "tested" },
    },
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
  const url = `http://127.0.0.1:${server.address().port}/`;
  const running = await launchers[browser](url);
  await (await running.newPage()).goto(url);
  return result.finally(() => running.close()).finally(() => server.close());
}
