import albedoKernel from "../../shaders/kernels/albedo.wgsl";
import { ALBEDO_STEPS } from "../../shaders/materials/albedo.wgsl";
import { DIFFUSE, GLASS, Material, METAL, PLASTIC } from "../../shaders/materials/material.wgsl";
import { pack } from "../../shaders/struct.ts";
import type { Device, DeviceBuffer } from "../compute/device.ts";
import type * as generated from "../generate/materials.ts";

const KINDS = { diffuse: DIFFUSE, metal: METAL, glass: GLASS, plastic: PLASTIC };
/** A lobe narrower than this cannot be told from a mirror's, and is past the precision of its pdf. */
const LEAST_ALPHA = 1e-3;
/** Glass that bends light less than this does not blur it either. */
const LEAST_ROUGH_IOR = 1.01;

function alphaOf({ type, roughness, ior }: generated.Material): number {
  const alpha = roughness * roughness;
  if (type === "plastic") return Math.max(alpha, LEAST_ALPHA);
  return type === "diffuse" || alpha < LEAST_ALPHA || (type === "glass" && ior < LEAST_ROUGH_IOR) ? 0 : alpha;
}

/** Materials as the shaders take them. Those that differ only in colour share a row of the albedo table. */
export function shaderMaterials(materials: generated.Material[]): Material[] {
  const rows = new Map<string, number>();
  return materials.map((material) => {
    const { type, color, emission, ior, tint, tintDistance } = material;
    const alpha = alphaOf(material);
    const key = `${type} ${alpha} ${ior}`;
    if (alpha > 0 && !rows.has(key)) rows.set(key, rows.size);
    const absorption = tint.map((kept) =>
      type === "glass" ? -Math.log(Math.max(kept, 1e-6)) / Math.max(tintDistance, 1e-6) : 0,
    );
    return { kind: KINDS[type], color, emission, ior, alpha, absorption, albedoRow: rows.get(key) ?? 0 };
  });
}

export const isSpecular = ({ kind, alpha }: Material) => kind !== DIFFUSE && alpha === 0;

export async function albedoTable(device: Device, materials: Material[]): Promise<DeviceBuffer> {
  const rows: Material[] = [];
  for (const material of materials) if (material.alpha > 0) rows[material.albedoRow] = material;
  const table = device.plane({ width: 2 * ALBEDO_STEPS, height: Math.max(rows.length, 1) }, 4);
  if (rows.length > 0) {
    const rough = device.upload(pack(Material, rows));
    await device.run(albedoKernel, { size: table, bind: { materials: rough, table } });
    rough.destroy();
  }
  return table.freeze();
}
