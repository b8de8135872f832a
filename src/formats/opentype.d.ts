// The package's main file has no named exports in Node, and its types are published apart.
declare module "opentype.js/dist/opentype.mjs" {
  export * from "opentype.js";
}
