// A walk with a stack cannot start in the middle.
import package::math::ray::Bundle;
import package::traversal::departure::NO_HINT;

fn hintFor(bundle: Bundle) -> u32 { return NO_HINT; }
