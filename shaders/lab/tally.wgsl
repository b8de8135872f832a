// The camera rays of one cell of the survey, which share a hint.
const TILE_RAYS = 8u;

struct Tally {
  rays: u32,
  boxTests: u32,
  boxHits: u32,
  // The sum of the distances to all hits, and the shadow rays that were blocked. No variant may change these.
  distances: f32,
  shadows: u32,
}
