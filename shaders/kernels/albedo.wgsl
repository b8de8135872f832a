// Fills in the table that materials/albedo.wgsl reads: a row of the grid for each rough material.
import package::kernels::grid::{cellOf, indexOf, isOutside};
import package::materials::albedo::ALBEDO_STEPS;
import package::materials::fresnel::{fresnel, refracted};
import package::materials::ggx::{sampleFacet, unshadowed};
import package::materials::material::{GLASS, METAL, materials};

// A Fibonacci lattice.
const POINTS = 610u;
const GENERATOR = 377u;

@group(0) @binding(1) var<storage, read_write> table: array<f32>;

@compute @workgroup_size(64)
fn albedo(@builtin(global_invocation_id) invocation: vec3u) {
  let cell = cellOf(invocation);
  if isOutside(cell) {
    return;
  }
  let material = materials[cell.y];
  let eta = select(material.ior, 1 / material.ior, cell.x >= ALBEDO_STEPS && material.kind == GLASS);
  let root = max(f32(cell.x % ALBEDO_STEPS) / f32(ALBEDO_STEPS - 1), 0.01);
  let outgoing = vec3f(sqrt(max(1 - root * root * root * root, 0)), 0, root * root);
  var kept = 0.0;
  for (var point = 0u; point < POINTS; point++) {
    let facet = sampleFacet(outgoing, material.alpha, (vec2f(vec2u(point, point * GENERATOR % POINTS)) + 0.5) / f32(POINTS));
    let reflectance = select(fresnel(max(dot(outgoing, facet), 0), eta), 1.0, material.kind == METAL);
    let mirrored = reflect(-outgoing, facet);
    let bent = refracted(outgoing, facet, eta);
    if mirrored.z > 0 {
      kept += reflectance * unshadowed(outgoing, mirrored, material.alpha);
    }
    if bent.z < 0 && material.kind == GLASS {
      kept += (1 - reflectance) * unshadowed(outgoing, bent, material.alpha);
    }
  }
  table[indexOf(cell)] = kept / f32(POINTS);
}
