// How the two searches go through the tree. The lab links its variants in this module's place.
import package::searches::point;
import package::searches::ray;
import package::traversal::departure::routeFrom;
import package::traversal::node::{ROOT, octantOf};

fn runRaySearch(search: ptr<function, ray::Search>) {
  ray::walk::followLinks(search, routeFrom((*search).departure, octantOf((*search).ray.direction)), ROOT);
}

fn runPointSearch(search: ptr<function, point::Search>) {
  point::walk::descendAndFollow(search);
}
