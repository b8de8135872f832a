/**
 * Links WGSL modules into one shader.
 *
 * A module that imports from `search::` is written for any search. It is copied once for each module of `searches/`:
 * `package::searches::ray::walk` is `walk.wgsl`, with `search::` standing for `package::searches::ray::`.
 */
import { link } from "wesl/core";

/** WGSL text by path from the shader root, such as `traversal/walk.wgsl`. */
export type Sources = Record<string, string>;

export const needsSearch = (source: string) => source.includes("import search::");

function copiesForSearches(sources: Sources): Sources {
  const generics = Object.entries(sources).filter(([, source]) => needsSearch(source));
  const searches = Object.keys(sources).flatMap((path) => /^searches\/(\w+)\.wgsl$/.exec(path)?.[1] ?? []);
  return Object.fromEntries(
    searches.flatMap((search) =>
      generics.map(([path, source]) => [
        `searches/${search}/${path.split("/").at(-1)}`,
        source.replaceAll("import search::", `import package::searches::${search}::`),
      ]),
    ),
  );
}

export const linkShader = (sources: Sources, root: string, conditions: Record<string, boolean> = {}) =>
  link({
    weslSrc: { ...sources, ...copiesForSearches(sources) },
    rootModuleName: root,
    conditions,
    keepComments: false,
  });
