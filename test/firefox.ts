import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { firefox } from "@playwright/test";
import { onPath } from "../tools/browser/chromium.ts";

export const firefoxPath = () => process.env.FIREFOX ?? onPath("firefox-esr", "firefox") ?? firefox.executablePath();

/**
 * Starts Firefox on a page, with WebGPU on, and gives a function that closes it. Nothing drives it: Playwright needs
 * its own build, and under WebDriver BiDi a worker that starts another now and then hangs.
 */
export async function openInFirefox(url, env = process.env) {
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
    ["dom.webgpu.enabled", true],
    ["gfx.webgpu.ignore-blocklist", true],
  ];
  writeFileSync(
    join(profile, "user.js"),
    preferences.map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`).join(""),
  );
  const child = spawn(firefoxPath(), ["--headless", "--no-remote", "--profile", profile, url.href], {
    stdio: "ignore",
    env,
  });
  await once(child, "spawn");
  return async () => {
    child.kill();
    await once(child, "exit");
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  };
}
