// Notes one box test of a walk. Running the same walk once for each of its tests gives them all.
import package::traversal::counts::boxTestCount;

override IS_WATCHED: bool = false;

struct Step {
  // Of the ray.
  origin: vec3f,
  // ROOT, if the walk had ended by then.
  node: u32,
  direction: vec3f,
  isEntered: u32,
  // The distance to the best hit before this test, or at the end of the walk.
  bound: f32,
  leaf: u32,
}

var<private> watchedTest: u32 = 0;
var<private> watched: Step;

fn watchVisit(node: u32, isEntered: bool, bound: f32) {
  if IS_WATCHED && boxTestCount == watchedTest {
    watched.node = node;
    watched.isEntered = u32(isEntered);
    watched.bound = bound;
  }
}
