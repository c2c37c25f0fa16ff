// How `splat` thins the belt (internal/experiments/storage/crowd.go).

// A workgroup takes a run of this many slots of one cell.
const runSlots = 64u;
const runsPerRow = 16u;

// The share of the rocks that the picture needs at a distance.
fn needed(squareDistance: f32) -> f32 {
  return clamp(frame.crowd.x * frame.crowd.x / squareDistance, frame.crowd.y, 1.0);
}

// Beyond those, this many more are fading out, so that none comes or goes at once.
fn fading(share: f32) -> f32 {
  return min(0.2 * share, 1.0 - share);
}
