import { effect } from "@preact/signals-core";
import type { Camera } from "../../../shaders/camera/camera.wgsl";
import { byId, svgElement } from "../dom.ts";
import { viewCamera } from "./projection.ts";

/**
 * Keeps lines drawn over the picture as the camera and any signals that `draw` reads change.
 * @param draw Gives a path for each of some classes of `overlay.css`, from the back to the front.
 * @returns What takes them away.
 */
export function showDrawing(draw: (camera: Camera) => Record<string, string>): () => void {
  const group = svgElement("g");
  byId("overlay").append(group);
  const stop = effect(() => {
    const paths = Object.entries(viewCamera.value ? draw(viewCamera.value) : {}).filter(([, d]) => d);
    // Each is drawn over a dark copy, so that it shows on any picture.
    group.replaceChildren(
      ...paths.flatMap(([name, d]) => [`${name} shadow`, name].map((each) => svgElement("path", { class: each, d }))),
    );
  });
  return () => {
    stop();
    group.remove();
  };
}
