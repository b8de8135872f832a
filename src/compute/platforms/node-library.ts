export { nodePlatform as platformWith } from "./node.ts";
