import { chmodSync } from "node:fs";
import { defineConfig, type Plugin, type UserConfig } from "vite";
import { SECURITY_POLICY } from "./src/cli/security-policy.ts";
import { wgsl, wgslTypes } from "./tools/wgsl-to-wasm/plugin.ts";
import { workerLicenses } from "./tools/worker-licenses.ts";

// Translating the shaders is most of the build, as it should be.
const checks = { pluginTimings: false };

// Constants stay `const`, so that the engine can fold them into the hot loops of the generator.
const output = { topLevelVar: false };

/** Libraries are bundled, so their licences travel with each build. */
const license = { fileName: "licenses/libraries.md" };
const { inPage, inWorker } = workerLicenses("licenses/worker-libraries.md");

/** The EXR and glTF libraries name Node's modules in branches that a browser never takes. */
const nodeOnly = { external: ["fs", "path", "module", "node:fs", "node:path"] };

/** In the page itself, since a plain host sends no header. The development server needs inline styles, and goes without. */
const securityPolicy: Plugin = {
  name: "security policy",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace(/<title>Kerf/, `<meta http-equiv="Content-Security-Policy" content="${SECURITY_POLICY}" />\n    $&`),
};

const page: UserConfig = {
  base: "./",
  plugins: [wgsl(), securityPolicy, inPage],
  worker: { format: "es", plugins: () => [wgsl(), inWorker], rolldownOptions: { checks, output, ...nodeOnly } },
  build: {
    target: "es2023",
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
    license,
    rolldownOptions: { checks },
  },
};

/** npm sets this only when it first links a command, and each build writes the file anew. */
const executable = (path: string): Plugin => ({ name: "executable", writeBundle: () => chmodSync(path, 0o755) });

/** A program for Node in one flat folder. Only packages that load files of their own stay outside it. */
function program(name: string, entries: Record<string, string>): UserConfig {
  return {
    plugins: [wgsl(), wgslTypes(), executable(`build/${name}/${name}.js`)],
    publicDir: false,
    ssr: { noExternal: true, external: ["webgpu", "exrs", "@playwright/test"] },
    build: {
      ssr: true,
      target: "node20",
      outDir: `build/${name}`,
      license,
      rolldownOptions: {
        checks,
        preserveEntrySignatures: "allow-extension",
        input: { ...entries, "node-lane": "src/compute/platforms/node-lane.ts" },
        output: { ...output, chunkFileNames: "[name]-[hash].js" },
      },
    },
  };
}

/** For other people's bundlers, which take care of the EXR library's own files. */
const browserLibrary: UserConfig = {
  ...page,
  publicDir: false,
  build: {
    target: "es2023",
    outDir: "build/browser",
    license,
    lib: { entry: "src/index.ts", formats: ["es"], fileName: "index" },
    rolldownOptions: { checks, output, external: ["exrs"] },
  },
};

/** The two pages of the benchmark against a browser path tracer. */
const peerPages: UserConfig = {
  ...page,
  publicDir: false,
  build: {
    ...page.build,
    outDir: "build/peers",
    chunkSizeWarningLimit: Infinity,
    rolldownOptions: { checks, output, input: ["bench/browser/kerf.html", "bench/browser/peer.html"] },
  },
};

export default defineConfig(({ mode }) => {
  if (mode === "cli") return program("kerf", { kerf: "src/cli/kerf.ts", index: "src/index.ts" });
  if (mode === "peers") return peerPages;
  if (mode === "browser") return browserLibrary;
  return mode === "bench" ? program("bench", { bench: "bench/main.ts" }) : page;
});
