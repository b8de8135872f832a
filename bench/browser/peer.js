// three-gpu-pathtracer's WebGL2 tracer, which is its faster one on a software adapter, at its best settings.
import * as three from "three";
import { GradientEquirectTexture, WebGLPathTracer } from "three-gpu-pathtracer";
import { GLTFLoader } from "three/examples/jsm/loaders/GLTFLoader.js";

/** It needs one mesh for each material, which the model has, and a texture for a sky. */
function sceneOf(model, sky) {
  const scene = new three.Scene().add(model);
  // Its diffuse is Disney's, which is nearest to Lambert's with this.
  model.traverse(({ material }) => material?.specularIntensity === 0 && (material.ior = 1));
  const texture = new GradientEquirectTexture(16);
  for (const end of [texture.topColor, texture.bottomColor]) end.setRGB(...sky);
  texture.update();
  return Object.assign(scene, { background: texture, environment: texture });
}

/** Gives what renders the scene afresh, and stops its clock when the pixels have been read. */
window.load = async (plain, { width, height }) => {
  const { scene, cameras } = await new GLTFLoader().loadAsync(plain.model);
  const renderer = new three.WebGLRenderer();
  renderer.setSize(width, height);
  const tracer = new WebGLPathTracer(renderer);
  // Its count includes the camera's ray. Its light sampling takes half a minute to compile, and gains nothing here.
  Object.assign(tracer, {
    bounces: plain.bounces + 1,
    multipleImportanceSampling: false,
    renderDelay: 0,
    renderToCanvas: false,
  });
  tracer.tiles.set(1, 1);
  tracer.setScene(sceneOf(scene, plain.sky), cameras[0]);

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
