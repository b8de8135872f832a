// A small picture that a kernel reads at any place.
struct LayerShape {
  size: vec2u,
}

@group(0) @binding(10) var<uniform> layerShape: LayerShape;
@group(0) @binding(11) var<storage> layer: array<vec4f>;

fn layerTexel(texel: vec2i) -> vec4f {
  let inside = vec2u(clamp(texel, vec2i(0), vec2i(layerShape.size) - 1));
  return layer[inside.y * layerShape.size.x + inside.x];
}

fn layerAt(place: vec2f) -> vec4f {
  let point = place * vec2f(layerShape.size) - 0.5;
  let corner = vec2i(floor(point));
  let share = fract(point);
  return mix(
    mix(layerTexel(corner), layerTexel(corner + vec2i(1, 0)), share.x),
    mix(layerTexel(corner + vec2i(0, 1)), layerTexel(corner + 1), share.x),
    share.y,
  );
}
