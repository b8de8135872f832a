#!/bin/sh
# Packs the command line and the benchmark, with Node and Dawn, into build/portable,
# for a machine of the same kind as this one that has a GPU but no Node and no network.
set -eu
out=build/portable
system=$(node -p 'process.platform + "-" + (process.platform === "darwin" ? "universal" : process.arch)')

rm -rf "$out"
mkdir -p "$out/node_modules/webgpu/dist" "$out/test/data" "$out/build"
cp "$(node -p process.execPath)" "$out/node"
cp -R build/kerf build/bench "$out/build"
cp -R test/data/reference "$out/test/data"
cp node_modules/webgpu/index.js node_modules/webgpu/package.json node_modules/webgpu/LICENSE.md "$out/node_modules/webgpu"
cp -R "node_modules/webgpu/dist/$system" "$out/node_modules/webgpu/dist"
cp -R node_modules/exrs node_modules/shallow-equals "$out/node_modules"
echo '{ "type": "module" }' >"$out/package.json"
for program in kerf bench; do
  printf '#!/bin/sh\nhere=$(dirname "$0")\nexec "$here/node" "$here/build/%s/%s.js" "$@"\n' "$program" "$program" >"$out/$program"
  chmod +x "$out/$program"
done
echo "Copy $out to the machine. There, inside it, run: ./bench walk-gpu"
