// Light from beyond the scene. Suns and a panorama are sampled directly. The other skies are smooth,
// and a bounce already samples them as well as a shadow ray could.
import package::features::{HAS_PANORAMA, HAS_SUNS, HAS_VARIED_SKY};
import package::lights::daylight::{Daylight, daylightRadiance};
import package::lights::light::{LightSample, scatteredShare};
import package::lights::panorama::{directionInPanorama, panoramaPdf, panoramaRadiance, placeInPanorama, samplePanorama};
import package::lights::sun::{MAX_SUNS, Sun, isInSun, sampleSun, sunPdf};
import package::math::constants::FAR;
import package::math::ray::rayAlong;

struct Sky {
  // The whole sky, or a gradient's zenith, or what multiplies daylight or a panorama.
  color: vec3f,
  isDaylight: u32,
  horizon: vec3f,
  sunCount: u32,
  ground: vec3f,
  // Whether the camera sees `backdrop` in place of the sky.
  hasBackdrop: u32,
  // With its opacity.
  backdrop: vec4f,
  daylight: Daylight,
  suns: array<Sun, MAX_SUNS>,
}

@group(0) @binding(4) var<uniform> sky: Sky;

fn domeRadiance(direction: vec3f, scatterPdf: f32) -> vec3f {
  if !HAS_VARIED_SKY {
    return sky.color;
  }
  if HAS_PANORAMA {
    let place = placeInPanorama(direction);
    return sky.color * panoramaRadiance(place) * scatteredShare(scatterPdf, panoramaPdf(place, direction));
  }
  if sky.isDaylight != 0 {
    return sky.color * daylightRadiance(sky.daylight, direction) * mix(1.0, 0.3, smoothstep(0.0, 0.2, -direction.y));
  }
  let low = 1 - min(abs(direction.y), 1);
  return mix(select(sky.color, sky.ground, direction.y < 0), sky.horizon, low * low * low);
}

// The light that a ray leaving the scene finds, less the share that light samples account for.
fn skyRadiance(direction: vec3f, scatterPdf: f32) -> vec3f {
  var radiance = domeRadiance(direction, scatterPdf);
  for (var index = 0u; HAS_SUNS && index < sky.sunCount; index++) {
    if isInSun(sky.suns[index], direction) {
      radiance += sky.suns[index].radiance * scatteredShare(scatterPdf, sunPdf(sky.suns[index]));
    }
  }
  return radiance;
}

// The suns, and then the panorama.
fn distantLightCount() -> u32 {
  return sky.sunCount + u32(HAS_PANORAMA);
}

fn sampleDistantLight(index: u32, origin: vec3f, random: vec2f) -> LightSample {
  if HAS_PANORAMA && (!HAS_SUNS || index == sky.sunCount) {
    let place = samplePanorama(random);
    let direction = directionInPanorama(place);
    return LightSample(rayAlong(origin, direction), FAR, sky.color * panoramaRadiance(place), panoramaPdf(place, direction));
  }
  return sampleSun(sky.suns[index], origin, random);
}
