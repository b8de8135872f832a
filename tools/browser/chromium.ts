import { existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

export function onPath(...names: string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The system's Chromium. Where there is none, Playwright uses its own. */
export const systemChromium = () => process.env.CHROMIUM ?? onPath("chromium");

const QUIET = [
  "--disable-background-networking",
  "--disable-quic",
  "--no-first-run",
  "--disable-component-update",
  "--disable-sync",
];

/** WebGPU on Chromium's software adapter, for machines with no GPU. */
const SOFTWARE_WEBGPU = [
  "--enable-unsafe-webgpu",
  "--use-webgpu-adapter=swiftshader",
  "--enable-features=Vulkan",
  "--use-angle=swiftshader",
  "--use-vulkan=swiftshader",
  "--enable-unsafe-swiftshader",
];

export const launchOptions = (hasWebGpu: boolean) => ({
  executablePath: systemChromium(),
  args: [...QUIET, ...(hasWebGpu ? SOFTWARE_WEBGPU : ["--disable-gpu"])],
});

/** The software Vulkan driver that comes with Chromium on Linux. It gives Dawn an adapter in Node. */
export function softwareVulkanDriver(playwrightChromium: string): string | undefined {
  const folders = [
    "/usr/lib/chromium",
    "/usr/lib64/chromium-browser",
    dirname(systemChromium() ?? "."),
    dirname(playwrightChromium),
  ];
  return folders.map((folder) => join(folder, "vk_swiftshader_icd.json")).find(existsSync);
}
