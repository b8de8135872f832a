/** Data flows down this list, and imports point only up it. */
const LAYERS = ["recipe", "generate", "bvh", "compute", "render", "query", "lab", "formats", "jobs", "(app|cli)"];

const upwardOnly = LAYERS.slice(0, -1).map((layer, index) => ({
  name: `${layer}-imports-only-earlier-layers`,
  from: { path: `^src/${layer}/` },
  to: { path: `^src/(${LAYERS.slice(index + 1).join("|")})/` },
}));

export default {
  forbidden: [
    ...upwardOnly,
    { name: "no-cycles", from: {}, to: { circular: true } },
    {
      name: "front-ends-are-apart",
      from: { path: "^src/(app|cli)/" },
      to: { path: "^src/(app|cli)/", pathNot: "^src/$1/" },
    },
    {
      name: "render-knows-no-back-end",
      from: { path: "^src/(render|query|lab|jobs)/" },
      to: { path: "^src/compute/(cpu|gpu|platforms)/" },
    },
    { name: "no-build-tools-at-run-time", from: { path: "^src/" }, to: { path: "^(tools|bench|test)/" } },
  ].map((rule) => ({ ...rule, severity: "error" })),
  options: { doNotFollow: { path: "node_modules|\\.wgsl$" }, exclude: "\\.test\\.ts$", tsPreCompilationDeps: true },
};
