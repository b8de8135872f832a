// Tone curves: from linear scene light to linear display light between 0 and 1, both with sRGB's primaries.
import package::math::vector::{largest, luminance};

const TONE_NONE = 0u;
const TONE_NEUTRAL = 1u;
const TONE_AGX = 2u;
const TONE_ACES = 3u;

// Colours stay as they are until they near white. This is the shoulder of Khronos's PBR Neutral. Its toe is left out:
// that takes away a 4% sheen which our matte surfaces do not have, and would crush the shadows.
fn neutral(color: vec3f) -> vec3f {
  let peak = largest(color);
  if peak < 0.76 {
    return color;
  }
  let compressed = 1 - 0.0576 / (peak - 0.52);
  return mix(vec3f(compressed), color * (compressed / peak), 1 / (0.15 * (peak - compressed) + 1));
}

// Sobotka's AgX, by Wrensch's fit of its curve, with the contrast and saturation of its "punchy" look.
fn agx(light: vec3f) -> vec3f {
  let inset = mat3x3f(vec3f(0.842479, 0.042328, 0.042376), vec3f(0.078434, 0.878469, 0.078434), vec3f(0.079224, 0.079166, 0.879143));
  let outset = mat3x3f(vec3f(1.196879, -0.052897, -0.052972), vec3f(-0.098021, 1.151903, -0.098043), vec3f(-0.099030, -0.098961, 1.151074));
  let x = saturate((log2(max(inset * light, vec3f(1e-10))) + 12.47393) / 16.5);
  let curved = -0.00232 + x * (0.1191 + x * (0.4298 + x * (-6.868 + x * (31.96 + x * (-40.14 + x * 15.5)))));
  let contrasted = pow(max(curved, vec3f(1e-10)), vec3f(1.35));
  let saturated = mix(vec3f(luminance(contrasted)), contrasted, 1.4);
  return pow(max(outset * saturated, vec3f(1e-10)), vec3f(2.2));
}

// The ACES film look, by Hill's fit, with middle grey kept near where the other curves put it.
fn aces(light: vec3f) -> vec3f {
  let toFilm = mat3x3f(vec3f(0.59719, 0.07600, 0.02840), vec3f(0.35458, 0.90834, 0.13383), vec3f(0.04823, 0.01566, 0.83777));
  let toDisplay = mat3x3f(vec3f(1.60475, -0.10208, -0.00327), vec3f(-0.53108, 1.10813, -0.07276), vec3f(-0.07367, -0.00605, 1.07602));
  let x = toFilm * (min(light, vec3f(1e6)) * 1.5);
  return toDisplay * ((x * (x + 0.0245786) - 0.000090537) / (x * (0.983729 * x + 0.432951) + 0.238081));
}

fn toneMap(curve: u32, light: vec3f) -> vec3f {
  switch curve {
    case TONE_NEUTRAL: { return saturate(neutral(light)); }
    case TONE_AGX: { return saturate(agx(light)); }
    case TONE_ACES: { return saturate(aces(light)); }
    default: { return saturate(light); }
  }
}

fn encodeSrgb(linear: vec3f) -> vec3f {
  return select(1.055 * pow(max(linear, vec3f(1e-10)), vec3f(1 / 2.4)) - 0.055, 12.92 * linear, linear <= vec3f(0.0031308));
}

fn decodeSrgb(encoded: vec3f) -> vec3f {
  return select(pow((encoded + 0.055) / 1.055, vec3f(2.4)), encoded / 12.92, encoded <= vec3f(0.04045));
}
