import { firefox } from "@playwright/test";
import { launch } from "puppeteer-core";
import { onPath } from "../tools/browser/chromium.ts";

export const firefoxPath = () => process.env.FIREFOX ?? onPath("firefox-esr", "firefox") ?? firefox.executablePath();

/**
 * Playwright drives only its own build of Firefox, and Puppeteer any. WebGPU is on, with a software adapter if need be.
 * @param site The test's own server. With that as its proxy, Firefox's background requests go nowhere.
 */
export function launchFirefox(site, env = process.env) {
  const { hostname, port } = new URL(site);
  return launch({
    browser: "firefox",
    executablePath: firefoxPath(),
    env,
    timeout: 120_000,
    extraPrefsFirefox: {
      "dom.webgpu.enabled": true,
      "gfx.webgpu.ignore-blocklist": true,
      "network.proxy.type": 1,
      "network.proxy.http": hostname,
      "network.proxy.http_port": Number(port),
      "network.proxy.ssl": hostname,
      "network.proxy.ssl_port": Number(port),
      "network.proxy.allow_bypass": false,
      "network.proxy.failover_direct": false,
      "network.dns.disabled": true,
      "network.connectivity-service.enabled": false,
    },
  });
}
