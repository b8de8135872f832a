import package::lights::light::{LightSample, scatteredShare};
import package::lights::sun::{MAX_SUNS, Sun, isInSun, sampleSun, sunPdf};

struct Sky {
  color: vec3f,
  sunCount: u32,
  suns: array<Sun, MAX_SUNS>,
}

@group(0) @binding(4) var<uniform> sky: Sky;

// The light that a ray leaving the scene finds, less the share that light samples account for.
fn skyRadiance(direction: vec3f, scatterPdf: f32) -> vec3f {
  var radiance = sky.color;
  for (var index = 0u; index < sky.sunCount; index++) {
    if isInSun(sky.suns[index], direction) {
      radiance += sky.suns[index].radiance * scatteredShare(scatterPdf, sunPdf(sky.suns[index]));
    }
  }
  return radiance;
}

fn sampleSky(random: vec3f) -> LightSample {
  var index = 0u;
  var reached = sky.suns[0].chance;
  while index + 1 < sky.sunCount && random.z >= reached {
    index++;
    reached += sky.suns[index].chance;
  }
  return sampleSun(sky.suns[index], random.xy);
}
