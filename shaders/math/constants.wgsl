const PI = 3.14159265359;
const TAU = 6.28318530718;
// Further than anything in a scene. WGSL has no infinity.
const FAR = 1e30;
