// Turns linear light into sRGB with straight alpha.
import package::kernels::grid::{cellOf, indexOf, isOutside};
import package::math::hash::hash;
import package::post::layer::layerAt;
import package::post::tone::{encodeSrgb, toneMap};
import package::post::window::{pixelOf, placeOf, window};

// Whether a channel has 16 bits and not 8.
override IS_DEEP: bool = false;

struct Look {
  gain: f32,
  curve: u32,
  // The share of the light that is spread as the glow in `layer`.
  bloom: f32,
  vignette: f32,
}

@group(0) @binding(2) var<uniform> look: Look;
@group(0) @binding(3) var<storage> colors: array<vec4f>;
@group(0) @binding(4) var<storage, read_write> picture: array<u32>;

@compute @workgroup_size(8, 8)
fn develop(@builtin(global_invocation_id) invocation: vec3u) {
  let cell = cellOf(invocation);
  if isOutside(cell) {
    return;
  }
  var color = colors[indexOf(cell)];
  if look.bloom > 0 {
    color = mix(color, layerAt(placeOf(cell)), look.bloom);
  }
  // 1 in the corners.
  let offset = (2 * placeOf(cell) - 1) * normalize(window.pictureSize);
  let shade = 1 / (1 + 2 * look.vignette * dot(offset, offset));
  let encoded = encodeSrgb(toneMap(look.curve, color.rgb * (look.gain * shade * shade / max(color.a, 1e-3))));
  if IS_DEEP {
    let levels = vec4u(saturate(vec4f(encoded, color.a)) * 65535 + 0.5);
    picture[2 * indexOf(cell)] = levels.r | (levels.g << 16);
    picture[2 * indexOf(cell) + 1] = levels.b | (levels.a << 16);
    return;
  }
  // Under half a level of noise hides the bands in a smooth gradient, and leaves an exact level as it is.
  let grain = (f32(hash(pixelOf(cell).x + (pixelOf(cell).y << 16)) >> 24) / 255 - 0.5) * (0.9 / 255);
  picture[indexOf(cell)] = pack4x8unorm(vec4f(encoded + grain, color.a));
}
