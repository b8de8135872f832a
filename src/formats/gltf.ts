/** A scene as binary glTF. Shapes are merged by material into two objects, since importers are slow at many. */
import { Document, type Material as GltfMaterial, type Node, VertexLayout, WebIO } from "@gltf-transform/core";
import * as khronos from "@gltf-transform/extensions";
import { mat3, quat, vec3 } from "gl-matrix";
import { type Camera, ORTHOGRAPHIC } from "../../shaders/camera/camera.wgsl";
import type { Material } from "../generate/materials.ts";
import { solidOf } from "../generate/solid.ts";
import type { Workshop } from "../generate/workshop.ts";
import { linearOf, type Vec3 } from "../recipe/color.ts";
import { clamp } from "../recipe/numbers.ts";
import { Refusal } from "../recipe/refusal.ts";
import type { Recipe } from "../recipe/schema/recipe.ts";
import { directionOf, frameAlong } from "../render/frame.ts";
import type { Bytes } from "./bytes.ts";
import { GLB_RECIPE } from "./embedded.ts";
import { Mesh, templatesOf } from "./mesh.ts";
import { recipeText } from "./recipe-file.ts";

/** Round shapes share about this many triangles. */
const ROUND_TRIANGLES = 2e6;
const [LEAST_STEPS, MOST_STEPS] = [2, 16];
const MOST_BYTES = 2 ** 30;
/** With no specular layer it means nothing in glTF. But Blender's diffuse depends on it, and is nearest to Lambert's here. */
const MATTE_ROUGHNESS = 0.4;
/** Lumens in a watt, as Blender takes it. */
const LUMENS = 683;

function materialOf(document: Document, source: Material, name?: string): GltfMaterial {
  const { type, color, emission, roughness, ior, tint, tintDistance } = source;
  const strength = Math.max(...emission, 1);
  const material = document
    .createMaterial(name)
    .setBaseColorFactor([...color, 1])
    .setEmissiveFactor(emission.map((channel) => channel / strength) as Vec3)
    .setMetallicFactor(Number(type === "metal"))
    .setRoughnessFactor(type === "diffuse" ? MATTE_ROUGHNESS : roughness);
  const extend = (property: Parameters<GltfMaterial["setExtension"]>[1] & object) =>
    material.setExtension(property.extensionName, property);
  if (strength > 1)
    extend(
      document
        .createExtension(khronos.KHRMaterialsEmissiveStrength)
        .createEmissiveStrength()
        .setEmissiveStrength(strength),
    );
  // Either zero takes the gloss away. Blender reads only the second.
  if (type === "diffuse")
    extend(
      document
        .createExtension(khronos.KHRMaterialsSpecular)
        .createSpecular()
        .setSpecularFactor(0)
        .setSpecularColorFactor([0, 0, 0]),
    );
  if (type === "glass" || type === "plastic")
    extend(document.createExtension(khronos.KHRMaterialsIOR).createIOR().setIOR(ior));
  if (type === "glass") {
    extend(document.createExtension(khronos.KHRMaterialsTransmission).createTransmission().setTransmissionFactor(1));
    // Any thickness above 0 says that it is solid, and not a thin shell.
    const volume = document.createExtension(khronos.KHRMaterialsVolume).createVolume().setThicknessFactor(0.1);
    extend(
      Math.min(...tint) < 1
        ? volume.setAttenuationColor(tint).setAttenuationDistance(Math.max(tintDistance, 1e-6))
        : volume,
    );
  }
  return material;
}

/** One for the cubes of each material, and one for its round shapes. */
function meshesOf(workshop: Workshop): Map<number, Mesh> {
  const { geometry } = workshop;
  const shapes = geometry.shapes();
  const roundCount = shapes.reduce((count, shape) => count + Number(solidOf(workshop, shape).form !== "cube"), 0);
  const templateOf = templatesOf(
    clamp(Math.floor(Math.sqrt(ROUND_TRIANGLES / 16 / roundCount)), LEAST_STEPS, MOST_STEPS),
  );
  const each = (visit: (key: number, ...parts: Parameters<Mesh["add"]>) => void) =>
    shapes.forEach((shape) => {
      const solid = solidOf(workshop, shape);
      visit(2 * geometry.material(shape) + Number(solid.form !== "cube"), solid, templateOf(solid));
    });
  const sizes = new Map<number, ConstructorParameters<typeof Mesh>[0]>();
  let bytes = 0;
  each((key, _, { vertices, indices }) => {
    const size = sizes.get(key) ?? sizes.set(key, { vertices: 0, indices: 0, isSmooth: key % 2 === 1 }).get(key)!;
    size.vertices += vertices.length;
    size.indices += indices.length;
    bytes += (size.isSmooth ? 24 : 12) * vertices.length + 4 * indices.length;
  });
  if (bytes > MOST_BYTES)
    throw new Refusal("The model would be larger than the limit of 1 GiB. Use fewer shapes, or fewer round ones.");
  const meshes = new Map([...sizes].map(([key, size]) => [key, new Mesh(size)]));
  each((key, solid, template) => meshes.get(key)!.add(solid, template));
  return meshes;
}

/** A camera or a light looks along its own -Z. */
function aimed(node: Node, [right, up, forward]: Vec3[]): Node {
  const turn = mat3.fromValues(...right!, ...up!, ...(vec3.negate([0, 0, 0], forward!) as Vec3));
  const rotation = quat.fromMat3([0, 0, 0, 1], turn);
  return node.setRotation(quat.normalize(rotation, rotation) as [number, number, number, number]);
}

function cameraNode(
  document: Document,
  { position, frame, extent, projection, targetDepth }: Camera & { targetDepth: number },
): Node {
  const [x, y] = [extent[0]!, extent[1]!];
  const camera = document
    .createCamera("Camera")
    .setZNear(targetDepth / 1000)
    .setZFar(targetDepth * 1000);
  if (projection === ORTHOGRAPHIC) camera.setType("orthographic").setXMag(x).setYMag(y);
  else
    camera
      .setType("perspective")
      .setYFov(2 * Math.atan(y))
      .setAspectRatio(x / y);
  return aimed(
    document
      .createNode("Camera")
      .setCamera(camera)
      .setTranslation(position as Vec3),
    Array.from(frame) as Vec3[],
  );
}

function sunNode(document: Document, { azimuth, elevation, color, strength }: Recipe["sky"]["suns"][number]): Node {
  const peak = Math.max(...linearOf(color), 1);
  const light = document.createExtension(khronos.KHRLightsPunctual).createLight("Sun").setType("directional");
  light.setColor(linearOf(color, 1 / peak)).setIntensity(LUMENS * strength * peak);
  const toward = vec3.negate([0, 0, 0], directionOf(azimuth, elevation)) as Vec3;
  return aimed(document.createNode("Sun").setExtension(light.extensionName, light), frameAlong(toward));
}

export async function encodeGlb(
  recipe: Recipe,
  workshop: Workshop,
  camera: Camera & { targetDepth: number },
): Promise<Bytes> {
  const document = new Document();
  const scene = document.createScene("Kerf");
  const root = document.getRoot().setDefaultScene(scene);
  Object.assign(root.getAsset(), { generator: "Kerf", extras: { [GLB_RECIPE]: recipeText(recipe) } });
  scene.addChild(cameraNode(document, camera));
  for (const sun of recipe.sky.suns) scene.addChild(sunNode(document, sun));

  const meshes = meshesOf(workshop);
  if (meshes.size > 0) {
    const buffer = document.createBuffer();
    // Blender smooths cubes that share a mesh with anything that has normals.
    const wholes = ["Boxes", "Round shapes"].map((name) => document.createMesh(name));
    const accessor = (type: "VEC3" | "SCALAR", values: Mesh["positions"] | Mesh["indices"]) =>
      document.createAccessor().setBuffer(buffer).setType(type).setArray(values);
    const materials: GltfMaterial[] = [];
    for (const [key, { positions, normals, indices }] of meshes) {
      const index = key >> 1;
      const primitive = document
        .createPrimitive()
        .setAttribute("POSITION", accessor("VEC3", positions))
        .setIndices(accessor("SCALAR", indices));
      if (normals) primitive.setAttribute("NORMAL", accessor("VEC3", normals));
      materials[index] ??= materialOf(document, workshop.materials.list[index]!, workshop.materials.names[index]);
      wholes[key % 2]!.addPrimitive(primitive.setMaterial(materials[index]));
    }
    for (const whole of wholes) {
      if (whole.listPrimitives().length === 0) whole.dispose();
      else scene.addChild(document.createNode(whole.getName()).setMesh(whole));
    }
  }
  const io = new WebIO().registerExtensions(khronos.KHRONOS_EXTENSIONS).setVertexLayout(VertexLayout.SEPARATE);
  return io.writeBinary(document);
}
