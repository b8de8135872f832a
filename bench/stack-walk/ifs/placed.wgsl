// The baseline's scenes have no systems, whose walk needs the links.
import package::ifs::strike::Own;
import package::math::ray::Ray;
import package::traversal::hit::Hit;

fn hitOnPlaced(leaf: u32, ray: Ray, entry: f32, own: Own, limit: f32, anyWillDo: bool) -> Hit { return Hit(); }
