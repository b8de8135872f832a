/** Orbit, pan and zoom, by mouse, touch and keyboard. */
import { type Pose, poseOf, viewExtent } from "../render/camera.ts";
import { dolly, orbit, pan, rounded } from "./camera-moves.ts";
import { edit, recipe, report } from "./store.ts";
import { canvas, viewSize } from "./view.ts";

const DEGREES_PER_PIXEL = 0.3;
const ZOOM_PER_PIXEL = 0.0015;
/** By `deltaMode`: pixels, lines, pages. */
const WHEEL_PIXELS = [1, 16, 400];
/** A hand that moves less than this is still clicking. */
const CLICK_PIXELS = 5;
const KEY_PIXELS = 20;
export const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOM_KEYS: Record<string, number> = { "+": 0.9, "=": 0.9, "-": 1 / 0.9 };

export function move(change: (pose: Pose) => Pose, gesture = "camera"): void {
  if (!recipe.value || !report.value) return;
  const { camera } = recipe.value;
  edit(["camera"], { ...camera, ...rounded(change(poseOf(camera, report.value.extent, viewSize.value))) }, gesture);
}

/** What is at the target stays under the pointer. */
function panned(pose: Pose, x: number, y: number): Pose {
  const perPixel = (2 * viewExtent(recipe.value!.camera, viewSize.value)[1]) / canvas.clientHeight;
  return pan(pose, -x * perPixel, y * perPixel);
}

function drag(x: number, y: number, isPan: boolean): void {
  move((pose) => (isPan ? panned(pose, x, y) : orbit(pose, -x * DEGREES_PER_PIXEL, y * DEGREES_PER_PIXEL)));
}

/** @param onClick For a press that does not turn into a drag. */
export function followGestures(onClick: (event: MouseEvent) => void): void {
  let isDrag = false;
  const pointers = new Map<number, PointerEvent>();
  const apart = (a: PointerEvent, b: PointerEvent) =>
    Math.max(Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY), 1);

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
    isDrag = pointers.size > 1;
  };
  canvas.onclick = (event) => isDrag || onClick(event);
  canvas.onpointerup = canvas.onpointercancel = ({ pointerId }) => pointers.delete(pointerId);
  canvas.onpointermove = (event) => {
    const last = pointers.get(event.pointerId);
    if (!last || (!isDrag && apart(last, event) < CLICK_PIXELS)) return;
    isDrag = true;
    pointers.set(event.pointerId, event);
    const [x, y] = [event.clientX - last.clientX, event.clientY - last.clientY];
    if (x === 0 && y === 0) return;
    const other = [...pointers.values()].find((pointer) => pointer !== event);
    if (other) move((pose) => dolly(panned(pose, x / 2, y / 2), apart(last, other) / apart(event, other)));
    else drag(x, y, event.shiftKey || event.buttons > 1);
  };
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // A pinch on a touchpad arrives as small steps with the control key.
      const pixels = event.deltaY * WHEEL_PIXELS[event.deltaMode]! * (event.ctrlKey ? 5 : 1);
      move((pose) => dolly(pose, Math.exp(pixels * ZOOM_PER_PIXEL)), "zoom");
    },
    { passive: false },
  );
  canvas.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, zoom] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    if (arrow) drag(arrow[0] * KEY_PIXELS, arrow[1] * KEY_PIXELS, event.shiftKey);
    if (zoom) move((pose) => dolly(pose, zoom));
    if (arrow || zoom) event.preventDefault();
  };
}
