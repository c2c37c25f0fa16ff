// How `splat` thins the belt (internal/experiments/storage/thinning.go).

// A run is some slots of one cell, for four threads. Each takes 15, which keeps its
// neighbours at rocks of the same layer and size class, and so in step with it.
const threadSlots = 15u;
const runSlots = 4u * threadSlots;
const runsPerGroup = 16u;
const groupsPerRow = 2u;

// The runs are in two lists, one after the other. A far run is cached, and all its rocks are balls.
const farList = 0u;
const nearList = 1u;
const mostFarRuns = cellCount * cachedSlots / runSlots;

// Wider than this, in samples from its centre, a rock is too much for one thread.
const widest = 24.0;

// The share of the rocks that the picture needs at a distance.
fn needed(squareDistance: f32) -> f32 {
  return clamp(frame.thinning.x * frame.thinning.x / squareDistance, frame.thinning.y, 1.0);
}

// Beyond those, this many more are fading out, so that none comes or goes at once.
fn fading(share: f32) -> f32 {
  return min(0.2 * share, 1.0 - share);
}

// How many of a cell's first slots hold both.
fn slotsNeeded(share: f32) -> u32 {
  return u32((share + fading(share)) * f32(frame.count / cellCount + 1u)) + 2u;
}
