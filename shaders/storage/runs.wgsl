// What the two shaders that paint have in common: which rocks a thread takes, and how they are thinned.
#include "storage/cache.wgsl"
#include "storage/thinning.wgsl"

struct Work {
  // Each is the size of a dispatch, and then a count of runs.
  lists: array<vec4u, 2>,
  runs: array<u32>,
}

@group(0) @binding(5) var<storage, read> work: Work;
@group(0) @binding(8) var<storage, read> cache: Cache;

// One thread's slots of a cell. It has none if `first` is not below `end`.
struct Part {
  cell: u32,
  rank: u32,
  first: u32,
  end: u32,
}

fn partOf(list: u32, group: vec3u, lane: u32) -> Part {
  let index = (group.y * groupsPerRow + group.x) * runsPerGroup + lane / 4u;
  let run = work.runs[list * mostFarRuns + index];
  let cell = run % cellCount;
  let first = run / cellCount * runSlots + lane % 4u * threadSlots;
  let rank = cells[cell].rank;
  let end = min(first + threadSlots, (frame.count - rank + cellCount - 1u) / cellCount);
  return Part(cell, rank, first, select(0u, end, index < work.lists[list].w));
}

// [show]
// Where rocks are crowded, draw only the first rocks of the belt. Make each one larger, to
// replace the rocks that are left out.
fn growthOf(number: u32, share: f32) -> f32 {
  let rank = (f32(i32(number)) + 0.5) / f32(i32(frame.count));
  return saturate(0.5 + 0.5 * (share - rank) / max(fading(share), 1e-9)) / share;
}
// [end]
