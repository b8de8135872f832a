// Ordered dithering. Colours are mixed in linear light, so that a pattern is as bright as what it stands for.
import package::post::tone::{decodeSrgb, encodeSrgb};

const MAX_INKS = 32u;
// The side of the tile of thresholds.
const PATTERN_SIDE = 64u;
// How many inks are mixed to match a colour.
const MIXTURE = 32u;

struct Inks {
  // Linear, from dark to light.
  colors: array<vec4f, MAX_INKS>,
  // With none, each channel has `steps` steps from black to white.
  count: u32,
  steps: f32,
}

@group(0) @binding(5) var<uniform> inks: Inks;

fn ditherToSteps(color: vec3f, threshold: f32) -> vec3f {
  let below = min(floor(encodeSrgb(color) * inks.steps), vec3f(inks.steps - 1));
  let darker = decodeSrgb(below / inks.steps);
  let lighter = decodeSrgb((below + 1) / inks.steps);
  return select(darker, lighter, color > mix(darker, lighter, threshold));
}

// Takes inks one by one, each the nearest to what the others have left over; the threshold picks among them.
fn ditherToInks(color: vec3f, threshold: f32) -> vec3f {
  var uses = array<u32, MAX_INKS>();
  var wanted = color;
  for (var turn = 0u; turn < MIXTURE; turn++) {
    var nearest = 0u;
    var least = 1e30;
    for (var ink = 0u; ink < inks.count; ink++) {
      let miss = inks.colors[ink].rgb - wanted;
      let distance = dot(miss * miss, vec3f(0.3, 0.59, 0.11));
      nearest = select(nearest, ink, distance < least);
      least = min(least, distance);
    }
    uses[nearest]++;
    // A colour that the inks cannot reach would run up a debt without end.
    wanted = color + clamp(wanted - inks.colors[nearest].rgb, vec3f(-0.6), vec3f(0.6));
  }
  var ink = 0u;
  for (var passed = uses[0]; f32(passed) <= threshold * f32(MIXTURE); passed += uses[ink]) {
    ink++;
  }
  return inks.colors[ink].rgb;
}

// `threshold` is from 0 up to, but not including, 1.
fn dither(color: vec3f, threshold: f32) -> vec3f {
  if inks.count == 0 {
    return ditherToSteps(color, threshold);
  }
  return ditherToInks(color, threshold);
}
