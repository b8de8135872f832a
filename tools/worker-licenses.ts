/** Vite lists the licences of a page's libraries, but not those of its workers'. These two plugins add them. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const PACKAGE_FOLDER = /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/;

function noticeOf(folder: string): string {
  const read = (file: string) => readFileSync(join(folder, file), "utf8").trim();
  const { name, version, license } = JSON.parse(read("package.json")) as Record<string, string>;
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|copying)/i.test(file));
  return [`## ${name} - ${version} (${license})`, ...texts.map(read)].join("\n\n");
}

export function workerLicenses(fileName: string): { inWorker: Plugin; inPage: Plugin } {
  const folders = new Set<string>();
  return {
    inWorker: {
      name: "note a worker's libraries",
      renderChunk(_, { moduleIds }) {
        for (const id of moduleIds) folders.add(PACKAGE_FOLDER.exec(id)?.[0] ?? "");
      },
    },
    inPage: {
      name: "list the workers' licences",
      generateBundle() {
        const notices = [...folders].filter(Boolean).sort().map(noticeOf);
        this.emitFile({ type: "asset", fileName, source: ["# Libraries in the workers", ...notices].join("\n\n") });
      },
    },
  };
}
