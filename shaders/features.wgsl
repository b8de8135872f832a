// What the scene has. The GPU compiles out the code for what it lacks; the CPU skips it with one test.
override HAS_SPHERES: bool = true;
// Any shape but boxes and spheres.
override HAS_OTHER_SHAPES: bool = true;
// Leaves that have a placement: iterated function systems, and turned shapes.
override HAS_PLACED: bool = true;
override HAS_SYSTEMS: bool = true;
// Any material but plain diffuse.
override HAS_GLOSS: bool = true;
override HAS_MICROFACETS: bool = true;
override HAS_ABSORPTION: bool = true;
override HAS_LAMPS: bool = true;
override HAS_SUNS: bool = true;
// A sky that is not one plain colour.
override HAS_VARIED_SKY: bool = true;
override HAS_PANORAMA: bool = true;
override HAS_FOG: bool = true;
// Any camera but a pinhole in perspective.
override HAS_OPTICS: bool = true;
