import { chromium } from "@playwright/test";
import { build } from "vite";
import { launchOptions } from "../tools/browser/chromium.ts";
import { wgsl } from "../tools/wgsl-to-wasm/plugin.ts";
import { openInFirefox } from "./firefox.ts";
import { resultOf } from "./page-result.ts";

async function openInChromium(url) {
  const browser = await chromium.launch(launchOptions(true));
  await (await browser.newPage()).goto(url.href);
  return () => browser.close();
}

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
  const open = browser === "Firefox" ? openInFirefox : openInChromium;
  return resultOf(open, `${output[0].code}; const main = tested.${name};`);
}
