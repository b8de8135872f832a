// Runs a user's own search, which is linked as `searches/own.wgsl`. Each state is a question, and ends as its answer.
import package::kernels::grid::{cellOf, indexOf, isOutside};
import package::searches::own;
import package::traversal::node::{ROOT, octantOf};
import package::traversal::route::fromRoot;

@group(0) @binding(3) var<storage, read_write> states: array<own::Search>;

@compute @workgroup_size(64)
fn search(@builtin(global_invocation_id) invocation: vec3u) {
  let cell = cellOf(invocation);
  if isOutside(cell) {
    return;
  }
  var state = states[indexOf(cell)];
  @if(ray) own::walk::followLinks(&state, fromRoot(octantOf(own::directionOf(&state))), ROOT);
  @if(stored) own::walk::followLinks(&state, fromRoot(0), ROOT);
  @if(point) own::walk::descendAndFollow(&state);
  states[indexOf(cell)] = state;
}
