/** A mode of the page in which each map of a system is a box that can be dragged. */
import { effect } from "@preact/signals-core";
import { vec3 } from "gl-matrix";
import type { Camera } from "../../../shaders/camera/camera.wgsl";
import { type Affine, apply, columnOf, compose, IDENTITY, scaling, settingsOf } from "../../recipe/affine.ts";
import type { Vec3 } from "../../recipe/color.ts";
import { withValue } from "../../recipe/edit.ts";
import type { Recipe } from "../../recipe/schema/recipe.ts";
import { plus } from "../../recipe/vector.ts";
import { viewExtent } from "../../render/camera.ts";
import { rounded } from "../camera-moves.ts";
import { button, element } from "../dom.ts";
import { engine } from "../engine/client.ts";
import { leaveMode, type Mode } from "../mode.ts";
import { attempt } from "../notice.ts";
import { showDrawing } from "../overlay/drawing.ts";
import { isDragging, pixelsAlong, pixelsOf } from "../overlay/handle.ts";
import { edgesPath, viewCamera } from "../overlay/projection.ts";
import { takeClicks } from "../selection/selection.ts";
import { change, edit, recipe, standIn } from "../store.ts";
import "../styles/editor.css";
import { canvas, viewSize } from "../view.ts";
import { showFields } from "./fields.ts";
import { showGizmo, snaps, tool, TOOLS } from "./gizmo.ts";
import { changeMaps, edited, mapFrom, mapIndex, objectIndex, pose, wantedMap } from "./system.ts";

/** While a handle is dragged, leaves are at least this large, so that an expanded system keeps up. */
const DRAGGED_SIZE = 0.015;

/** The parent's box, or a map's. */
function boxPathOf(camera: Camera, map: Affine): string {
  const { toScene, half, middle } = edited.value!;
  const box = compose(toScene, map, scaling(half, middle));
  return edgesPath(camera, (bits) => apply(box, [0, 1, 2].map((axis) => ((bits >> axis) & 1 ? 1 : -1)) as Vec3));
}

/** Chooses the map whose middle is nearest to what was clicked; or, if that is not the system, nearest on screen. */
async function chooseAt([x, y]: [number, number]): Promise<void> {
  const picked = await (await engine).pick([x, y]);
  const [{ maps, toScene, middle }, camera] = [edited.value!, viewCamera.value!];
  const [right, , forward] = camera.frame as Vec3[];
  const clicked = [((1 + x) * canvas.clientWidth) / 2, ((1 - y) * canvas.clientHeight) / 2] as const;
  const gaps = maps.map((map) => {
    const center = apply(compose(toScene, map), middle);
    const [across, down] = pixelsOf(center) ?? [Infinity, Infinity];
    const depth = vec3.dot(center, forward!) - vec3.dot(camera.position as Vec3, forward!);
    const behind = picked?.object === objectIndex.value ? (depth - picked.depth) * pixelsAlong(center, right!)[0] : 0;
    return Math.hypot(across - clicked[0], down - clicked[1], behind);
  });
  wantedMap.value = Math.max(gaps.indexOf(Math.min(...gaps)), 0);
}

function addMap(isCopy: boolean): void {
  const { middle, half, maps } = edited.value!;
  const beside = plus(pose.value?.center ?? middle, [half[0], half[1], 0], 0.25);
  const map = mapFrom(
    isCopy && pose.value
      ? { ...pose.value, center: beside }
      : { center: middle, size: [1 / 3, 1 / 3, 1 / 3], turn: IDENTITY, shear: [0, 0, 0] },
  );
  changeMaps((all) => [...all, settingsOf(map)]);
  wantedMap.value = maps.length;
}

/** Square on to the system's own X and Y, with no perspective. */
function lookFlat(): void {
  const { toScene, middle, half } = edited.value!;
  const { camera } = recipe.value!;
  const [across, up] = viewExtent(camera, viewSize.value);
  const distance = 1.25 * Math.max(half[0] / across, half[1] / up, half[2]);
  const target = apply(toScene, middle);
  const position = plus(target, columnOf(toScene, 2), distance);
  edit(
    ["camera"],
    { ...camera, ...rounded({ position, target }), projection: "orthographic", aperture: 0 },
    "flat view",
  );
}

function coarsened(whole: Recipe): Recipe {
  const ifs = whole.objects[objectIndex.value]?.ifs;
  const path = ["objects", objectIndex.value, "ifs", "minSize"];
  return ifs && ifs.minSize < DRAGGED_SIZE ? withValue(whole, path, DRAGGED_SIZE) : whole;
}

function controlsIn(host: HTMLElement): () => void {
  const row = (className: string, ...children: Node[]) =>
    element("div", { className: `row ${className}` }, ...children);
  const wide = (...made: Parameters<typeof button>) => Object.assign(button(...made), { className: "wide" });
  const maps = element("select", { ariaLabel: "Map", className: "wide" });
  maps.onchange = () => (wantedMap.value = maps.selectedIndex);
  const tabs = TOOLS.map((name) => button(name, `${name} the map with its handles`, () => (tool.value = name)));
  const snap = button(
    "Snap",
    "Keep drags to a grid of 24 steps, and to 15 degrees",
    () => (snaps.value = !snaps.value),
  );
  const refit = () => change((before) => withValue(before, ["objects", objectIndex.value, "ifs", "frame"], undefined));
  host.append(
    row(
      "",
      maps,
      button("Add", "Add a map", () => addMap(false)),
      button("Copy", "Duplicate this map", () => addMap(true)),
      button("Delete", "Delete this map", () => changeMaps((all) => all.filter((_, at) => at !== mapIndex.value))),
    ),
    row("tabs", ...tabs, snap),
    element("div"),
    row(
      "",
      wide("Flat view", "Look square on, with no perspective", lookFlat),
      wide("Refit", "Fit the parent's box to the attractor again", refit),
      wide("Done", "Close the editor", leaveMode),
    ),
  );
  return effect(() => {
    const count = edited.value?.maps.length ?? 0;
    if (maps.length !== count)
      maps.replaceChildren(...Array.from({ length: count }, (_, at) => new Option(`Map ${at + 1}`)));
    maps.selectedIndex = mapIndex.value;
    tabs.forEach((tab, at) => (tab.ariaPressed = String(TOOLS[at] === tool.value)));
    snap.ariaPressed = String(snaps.value);
  });
}

/** @param object The index of the system among the recipe's objects. */
export const editorOf =
  (object: number): Mode =>
  (host) => {
    objectIndex.value = object;
    return [
      controlsIn(host),
      ...showFields(host.children[2] as HTMLElement),
      takeClicks((place) => attempt(() => chooseAt(place))),
      showDrawing((camera) => {
        const paths = edited.value?.maps.map((map) => boxPathOf(camera, map));
        return {
          "thin faint": paths ? boxPathOf(camera, IDENTITY) + paths.join("") : "",
          picked: paths?.[mapIndex.value] ?? "",
        };
      }),
      ...showGizmo(),
      effect(() => void (standIn.value = isDragging.value ? coarsened : undefined)),
      () => (standIn.value = undefined),
      // Undo, or opening another scene, may take the system away.
      effect(() => void (edited.value ?? queueMicrotask(leaveMode))),
    ];
  };
