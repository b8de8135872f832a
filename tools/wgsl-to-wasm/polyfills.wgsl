// Built-in functions that WebAssembly lacks. One that works on each component is written for vec4f,
// and serves every width. The series are several times as fast as calls to JavaScript's Math.

fn polyfill_fract(x: vec4f) -> vec4f { return x - floor(x); }
fn polyfill_saturate(x: vec4f) -> vec4f { return clamp(x, vec4f(0), vec4f(1)); }
fn polyfill_inverseSqrt(x: vec4f) -> vec4f { return 1 / sqrt(x); }
fn polyfill_mix(a: vec4f, b: vec4f, t: vec4f) -> vec4f { return a * (1 - t) + b * t; }
fn polyfill_step(edge: vec4f, x: vec4f) -> vec4f { return select(vec4f(0), vec4f(1), edge <= x); }
fn polyfill_cross(a: vec3f, b: vec3f) -> vec3f { return (a * b.yzx - a.yzx * b).yzx; }
fn polyfill_reflect(incident: vec3f, normal: vec3f) -> vec3f { return incident - 2 * dot(normal, incident) * normal; }

fn polyfill_sign(x: vec4f) -> vec4f {
  return select(select(vec4f(0), vec4f(-1), (x < vec4f(0))), vec4f(1), (x > vec4f(0)));
}

fn polyfill_smoothstep(low: vec4f, high: vec4f, x: vec4f) -> vec4f {
  let t = saturate((x - low) / (high - low));
  return t * t * (3 - 2 * t);
}

fn polyfill_pack4x8unorm(color: vec4f) -> u32 {
  let bytes = vec4i(saturate(color) * 255 + 0.5);
  return u32(bytes.x | (bytes.y << 8) | (bytes.z << 16) | (bytes.w << 24));
}

fn polyfill_unpack4x8unorm(bytes: u32) -> vec4f {
  return vec4f(vec4i(vec4u(bytes, bytes >> 8, bytes >> 16, bytes >> 24) & vec4u(255))) / 255;
}

// The sine of an angle given in whole turns.
fn polyfillSine(turns: vec4f) -> vec4f {
  let centred = turns - round(turns);
  let x = 6.283185307 * max(min(centred, 0.5 - centred), -0.5 - centred);
  let s = x * x;
  return x * (1 + s * (-1 / 6.0 + s * (1 / 120.0 + s * (-1 / 5040.0 + s * (1 / 362880.0 - s * (1 / 39916800.0))))));
}

fn polyfill_sin(x: vec4f) -> vec4f { return polyfillSine(x * 0.1591549431); }
fn polyfill_cos(x: vec4f) -> vec4f { return polyfillSine(x * 0.1591549431 + 0.25); }

fn polyfill_atan2(y: vec4f, x: vec4f) -> vec4f {
  let slope = min(abs(x), abs(y)) / max(max(abs(x), abs(y)), vec4f(1e-37));
  // Halving the angle brings its tangent under 0.42, where the series is short.
  let t = slope / (1 + sqrt(1 + slope * slope));
  let s = t * t;
  var angle = 2 * t * (1 + s * (-1 / 3.0 + s * (1 / 5.0 + s * (-1 / 7.0 + s * (1 / 9.0 + s * (-1 / 11.0 + s * (1 / 13.0)))))));
  angle = select(angle, 1.570796327 - angle, abs(y) > abs(x));
  angle = select(angle, 3.141592654 - angle, x < vec4f(0));
  return select(angle, -angle, y < vec4f(0));
}

fn polyfill_acos(x: vec4f) -> vec4f { return atan2(sqrt(max(1 - x * x, vec4f(0))), x); }

fn polyfill_exp2(power: vec4f) -> vec4f {
  let limited = clamp(power, vec4f(-127), vec4f(127));
  let whole = round(limited);
  let x = (limited - whole) * 0.6931471806;
  // Adding 2^23 leaves the biased exponent in the low bits of the mantissa.
  let scale = bitcast<vec4f>(bitcast<vec4u>(whole + 8388735.0) << vec4u(23));
  return scale * (1 + x * (1 + x * (1 / 2.0 + x * (1 / 6.0 + x * (1 / 24.0 + x * (1 / 120.0 + x * (1 / 720.0)))))));
}

fn polyfill_log2(x: vec4f) -> vec4f {
  // x = mantissa * 2^exponent, with the mantissa between 2/3 and 4/3.
  let exponent = (bitcast<vec4i>(x) - bitcast<vec4i>(vec4f(2 / 3.0))) >> vec4u(23);
  let mantissa = bitcast<vec4f>(bitcast<vec4i>(x) - (exponent << vec4u(23)));
  let t = (mantissa - 1) / (mantissa + 1);
  let s = t * t;
  return vec4f(exponent) + 2.885390082 * t * (1 + s * (1 / 3.0 + s * (1 / 5.0 + s * (1 / 7.0 + s * (1 / 9.0)))));
}

fn polyfill_exp(x: vec4f) -> vec4f { return exp2(x * 1.442695041); }
fn polyfill_log(x: vec4f) -> vec4f { return log2(x) * 0.6931471806; }
fn polyfill_pow(x: vec4f, y: vec4f) -> vec4f { return exp2(y * log2(x)); }
