import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix, relative, resolve } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { moduleCode, moduleTypes } from "./exports.ts";
import { linkProgram, readSources } from "./program.ts";

const SHADERS = "shaders";
/** `rootDirs` in tsconfig.json lays this folder over the project. */
const TYPES = "build/types";

/**
 * Lets TypeScript import `.wgsl` files.
 * With `?overlay=FOLDER`, the files in that folder replace the shaders of the same path.
 */
export function wgsl(): Plugin {
  return {
    name: "wgsl-to-wasm",
    async load(id) {
      const [file = "", query] = id.split("?");
      if (!file.endsWith(".wgsl")) return;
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
      for (const path of Object.keys(sources)) {
        const file = join(TYPES, SHADERS, path.replace(/\.wgsl$/, ".d.wgsl.ts"));
        const root = posix.relative(posix.dirname(`${SHADERS}/${path}`), ".");
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, moduleTypes(await linkProgram(sources, path), root));
      }
    },
  };
}
