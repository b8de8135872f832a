// three-gpu-pathtracer's WebGL2 tracer, which is its faster one on a software adapter, at its best settings.
import * as three from "three";
import { GradientEquirectTexture, WebGLPathTracer } from "three-gpu-pathtracer";
import { mergeGeometries } from "three/examples/jsm/utils/BufferGeometryUtils.js";

function geometryOf({ min, max, isSphere }) {
  const size = max.map((high, axis) => high - min[axis]);
  const geometry = isSphere ? new three.SphereGeometry(size[0] / 2, 32, 16) : new three.BoxGeometry(...size);
  return geometry.translate(...min.map((low, axis) => low + size[axis] / 2));
}

function materialOf({ type, color, emission, roughness, ior }) {
  return new three.MeshPhysicalMaterial({
    color: new three.Color(...color),
    emissive: new three.Color(...emission),
    metalness: Number(type === "metal"),
    transmission: Number(type === "glass"),
    thickness: Number(type === "glass"),
    specularIntensity: Number(type !== "diffuse"),
    // Its diffuse is Disney's, which is nearest to Lambert's with these.
    roughness: type === "diffuse" ? 0.4 : roughness,
    ior: type === "diffuse" ? 1 : ior,
  });
}

/** It needs one mesh for each material, and a texture for a sky. */
function sceneOf({ shapes, materials, sky }) {
  const scene = new three.Scene();
  for (const [index, own] of Map.groupBy(shapes, ({ material }) => material))
    scene.add(new three.Mesh(mergeGeometries(own.map(geometryOf)), materialOf(materials[index])));
  const texture = new GradientEquirectTexture(16);
  for (const end of [texture.topColor, texture.bottomColor]) end.setRGB(...sky);
  texture.update();
  return Object.assign(scene, { background: texture, environment: texture });
}

/** Gives what renders the scene afresh, and stops its clock when the pixels have been read. */
window.load = (plain, { width, height }) => {
  const renderer = new three.WebGLRenderer();
  renderer.setSize(width, height);
  const camera = new three.PerspectiveCamera(plain.fov, width / height, 0.001, 1000);
  camera.position.set(...plain.position);
  camera.lookAt(...plain.target);
  const tracer = new WebGLPathTracer(renderer);
  // Its count includes the camera's ray. Its light sampling takes half a minute to compile, and gains nothing here.
  Object.assign(tracer, {
    bounces: plain.bounces + 1,
    multipleImportanceSampling: false,
    renderDelay: 0,
    renderToCanvas: false,
  });
  tracer.tiles.set(1, 1);
  tracer.setScene(sceneOf(plain), camera);

  window.render = async (samples) => {
    const started = performance.now();
    tracer.reset();
    while (tracer.samples < samples) {
      tracer.renderSample();
      if (tracer.isCompiling) await new Promise((resolve) => setTimeout(resolve));
    }
    const rgba = new Float32Array(4 * width * height);
    renderer.readRenderTargetPixels(tracer.target, 0, 0, width, height, rgba);
    const seconds = (performance.now() - started) / 1000;
    const rows = Array.from({ length: height }, (_, y) => rgba.subarray(4 * width * y, 4 * width * (y + 1))).reverse();
    return { seconds, radiance: rows.flatMap((row) => [...row.filter((_, at) => at % 4 < 3)]) };
  };
};
