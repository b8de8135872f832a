/** Loaded before the command. The software adapter poses as hardware, and its device is lost at the third dispatch. */
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { globals } from "webgpu";

const { existsSync } = fs;
fs.existsSync = (path) => path === "/dev/dri" || existsSync(path);
syncBuiltinESMExports();

Object.defineProperty(globals.GPUAdapterInfo.prototype, "isFallbackAdapter", { value: false });

const { prototype } = globals.GPUDevice;
const { createBindGroup } = prototype;
let dispatches = 0;
prototype.createBindGroup = function (layout) {
  if (++dispatches === 3) this.destroy();
  return createBindGroup.call(this, layout);
};
