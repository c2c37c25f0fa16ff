// How `splat` thins the belt (internal/experiments/storage/crowd.go).

// A run is some slots of one cell, for four threads. Each takes 15, which keeps its
// neighbours at rocks of the same layer and size class, and so in step with it.
const threadSlots = 15u;
const runSlots = 4u * threadSlots;
const runsPerGroup = 16u;
const groupsPerRow = 2u;

// The share of the rocks that the picture needs at a distance.
fn needed(squareDistance: f32) -> f32 {
  return clamp(frame.crowd.x * frame.crowd.x / squareDistance, frame.crowd.y, 1.0);
}

// Beyond those, this many more are fading out, so that none comes or goes at once.
fn fading(share: f32) -> f32 {
  return min(0.2 * share, 1.0 - share);
}
