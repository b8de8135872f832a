import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix, relative, resolve } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { needsSearch } from "../../shaders/link.ts";
import { moduleCode, moduleTypes } from "./exports.ts";
import { linkProgram, readSources } from "./program.ts";

const SHADERS = "shaders";
/** `rootDirs` in tsconfig.json lays the first over the project. The second holds the library's declarations. */
const TYPE_FOLDERS = ["build/types", "build/declarations"];

/**
 * Lets TypeScript import `.wgsl` files.
 * With `?overlay=FOLDER`, the files in that folder replace the shaders of the same path.
 */
export function wgsl(): Plugin {
  return {
    name: "wgsl-to-wasm",
    async load(id) {
      const [file = "", query] = id.split("?");
      if (!file.endsWith(".wgsl") || query === "raw") return;
      const overlay = new URLSearchParams(query).get("overlay");
      const sources = readSources(SHADERS);
      for (const path of Object.keys(sources)) this.addWatchFile(resolve(SHADERS, path));
      const program = await linkProgram(
        { ...sources, ...(overlay && readSources(overlay)) },
        normalizePath(relative(SHADERS, file)),
      );
      return { code: await moduleCode(program), moduleType: "js" };
    },
  };
}

/** Writes a declaration file for each shader, for the type checker and editors. */
export function wgslTypes(): Plugin {
  return {
    name: "wgsl-types",
    async buildStart() {
      const sources = readSources(SHADERS);
      // Those that need a search, or a module of the user's own, cannot be linked alone.
      for (const path of Object.keys(sources).filter((each) => !needsSearch(sources[each]!) && !/^own\//.test(each))) {
        const root = posix.relative(posix.dirname(`${SHADERS}/${path}`), ".");
        const types = moduleTypes(await linkProgram(sources, path), root);
        for (const folder of TYPE_FOLDERS) {
          const file = join(folder, SHADERS, path.replace(/\.wgsl$/, ".d.wgsl.ts"));
          mkdirSync(dirname(file), { recursive: true });
          writeFileSync(file, types);
        }
      }
    },
  };
}
