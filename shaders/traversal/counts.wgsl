// For the statistics. An invocation starts with none.
var<private> rayCount: u32 = 0;
var<private> boxTestCount: u32 = 0;
var<private> boxHitCount: u32 = 0;

// A visit hook that refuses nothing.
fn countVisit(isInBound: bool) -> bool {
  boxTestCount++;
  boxHitCount += u32(isInBound);
  return isInBound;
}
