// The three questions that can be asked of a scene.
import package::math::ray::Ray;
import package::queries::run::{runPointSearch, runRaySearch};
import package::searches::point::Search as PointSearch;
import package::searches::ray::Search as RaySearch;
import package::traversal::counts::rayCount;
import package::traversal::departure::{Departure, hitOnOwnLeaf};
import package::traversal::hit::{Hit, NO_LEAF};

const FIRST_HIT = 0u;
const BLOCKED = 1u;
const NEAREST = 2u;

fn castRay(ray: Ray, departure: Departure, limit: f32, anyWillDo: bool) -> Hit {
  rayCount++;
  var search = RaySearch(ray, departure, hitOnOwnLeaf(ray, departure, limit), anyWillDo);
  runRaySearch(&search);
  return search.hit;
}

// The nearest hit before `limit`.
fn firstHit(ray: Ray, departure: Departure, limit: f32) -> Hit {
  return castRay(ray, departure, limit, false);
}

// Whether there is any hit before `limit`.
fn isBlocked(ray: Ray, departure: Departure, limit: f32) -> bool {
  return castRay(ray, departure, limit, true).leaf != NO_LEAF;
}

fn nearestTo(point: vec3f) -> PointSearch {
  var search = PointSearch(point, NO_LEAF, point, 1e38);
  runPointSearch(&search);
  return search;
}
