const PASS_DEPTH = 0u;
const PASS_NORMAL = 1u;
const PASS_ALBEDO = 2u;
const PASS_ID = 3u;
const PASS_VARIANCE = 4u;
