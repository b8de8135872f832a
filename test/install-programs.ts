import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { onPath, softwareVulkanDriver, systemChromium } from "../tools/browser/chromium.ts";
import { firefoxPath } from "./firefox.ts";

/** Other people's programs that the tests of exports use, and their Debian packages. */
const READERS = { pngcheck: "pngcheck", oiiotool: "openimageio-tools", ffprobe: "ffmpeg", parallel: "parallel" };

const run = (command, ...args) =>
  execFileSync(command, args, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });

/** Installs Debian's packages where that is possible: as root, with apt. */
function installFromDebian(...packages) {
  if (process.getuid?.() !== 0 || !onPath("apt-get")) return false;
  run("apt-get", "update", "-qq");
  run("apt-get", "install", "-y", "-qq", "--no-install-recommends", ...packages);
  return true;
}

function install(browser, ...debianPackages) {
  if (!installFromDebian(...debianPackages))
    run(process.execPath, "node_modules/@playwright/test/cli.js", "install", "--with-deps", browser);
}

/** The page's tests drive Chromium, whose software Vulkan driver also runs the shaders in Node. Firefox checks them too. */
export default function setUp() {
  if (!systemChromium() && !existsSync(chromium.executablePath())) install("chromium", "chromium", "libvulkan1");
  if (!existsSync(firefoxPath())) install("firefox", "firefox-esr");
  const missing = Object.keys(READERS).filter((name) => !onPath(name));
  if (missing.length > 0) installFromDebian(...missing.map((name) => READERS[name]));
  const driver = softwareVulkanDriver(chromium.executablePath());
  if (driver) process.env.VK_ICD_FILENAMES ??= driver;
}
