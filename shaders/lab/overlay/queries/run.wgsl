// Takes the place of `queries/run.wgsl` in the lab's kernels.
import package::lab::variant::{ONE_SET, SHORTCUTS, STACK, WALK};
import package::searches::lab_point;
import package::searches::lab_ray;
import package::traversal::departure::{NO_HINT, plainLeafOf, routeFrom};
import package::traversal::node::octantOf;
import package::traversal::route::fromRoot;

fn runRaySearch(search: ptr<function, lab_ray::Search>) {
  let departure = (*search).departure;
  lab_ray::prepare((*search).ray);
  let octant = octantOf((*search).ray.direction);
  if WALK == STACK {
    lab_ray::stack::walkWithStack(search, plainLeafOf(departure));
    return;
  }
  var route = fromRoot(select(octant, 0, WALK == ONE_SET));
  if WALK == SHORTCUTS {
    route = routeFrom(departure, octant);
  } else if WALK != ONE_SET && departure.hint != NO_HINT {
    route.first = departure.hint;
  }
  lab_ray::walk::followLinks(search, route, plainLeafOf(departure));
}

fn runPointSearch(search: ptr<function, lab_point::Search>) {
  if WALK == STACK {
    lab_point::stack::walkWithStack(search, 0);
  } else {
    lab_point::walk::descendAndFollow(search);
  }
}
