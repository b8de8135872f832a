// A clear sky by Perez's formula, with the coefficients of Preetham, Shirley and Smits (1999).

// Each is given for the chromaticities x and y and the luminance Y.
struct Daylight {
  sun: vec3f,
  scale: vec3f,
  horizonDarkening: vec3f,
  horizonGradient: vec3f,
  aureole: vec3f,
  aureoleWidth: vec3f,
  backscatter: vec3f,
}

fn daylightRadiance(day: Daylight, direction: vec3f) -> vec3f {
  let cosine = clamp(dot(direction, day.sun), -1, 1);
  let byHeight = 1 + day.horizonDarkening * exp(day.horizonGradient / max(direction.y, 0.02));
  let xyY = day.scale * byHeight * (1 + day.aureole * exp(day.aureoleWidth * acos(cosine)) + day.backscatter * cosine * cosine);
  let toRgb = mat3x3f(vec3f(3.2406, -0.9689, 0.0557), vec3f(-1.5372, 1.8758, -0.2040), vec3f(-0.4986, 0.0415, 1.0570));
  return max(toRgb * (vec3f(xyY.xy, 1 - xyY.x - xyY.y) * (xyY.z / xyY.y)), vec3f(0));
}
