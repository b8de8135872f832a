// Takes the place of `traversal/leaf.wgsl` for a user's own primitive type, which is linked as `own/primitive.wgsl`.
import package::math::ray::{Ray, Slabs};
import package::own::primitive::{Item, nearestOf, spanOf};
import package::traversal::node::materialOf;

@group(0) @binding(5) var<storage> items: array<Item>;

// In a tree of items, a leaf holds its item's index where a shape has its material.
fn itemOf(leaf: u32) -> Item {
  return items[materialOf(leaf)];
}

fn leafSpan(leaf: u32, ray: Ray, slabs: Slabs) -> vec2f {
  return spanOf(itemOf(leaf), ray);
}

fn leafNearest(leaf: u32, point: vec3f) -> vec3f {
  return nearestOf(itemOf(leaf), point);
}
