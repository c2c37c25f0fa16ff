#include "storage/rocks.wgsl"
#include "storage/draws.wgsl"
#include "storage/cache.wgsl"
#include "storage/thinning.wgsl"

// [show]
// The first three fields say how many groups of threads a shader that paints will run.
struct List {
  across: u32,
  rows: atomic<u32>,
  deep: u32,
  count: atomic<u32>,
}

struct Work {
  lists: array<List, 2>,
  runs: array<u32>,
}

@group(0) @binding(3) var<storage, read_write> work: Work;

// One thread runs for each region of the belt (cell), and lists the rocks that the picture needs.
@compute @workgroup_size(64)
fn plan(@builtin(global_invocation_id) thread: vec3u) {
  let cell = thread.x;
  let away = distanceIfInView(cell);
  if (away >= 0.0 && cells[cell].rank < frame.count) {
    let rocks = (frame.count - cells[cell].rank + cellCount - 1u) / cellCount;
    let slots = min(slotsNeeded(needed(away * away + 1e-6)), rocks);
    let runs = (slots + runSlots - 1u) / runSlots;
    let farRuns = select(0u, min(runs, cachedSlots / runSlots), away >= frame.farFrom);
    add(farList, cell, 0u, farRuns);
    add(nearList, cell, farRuns, runs);
    atomicAdd(&draws.cells, 1u);
  }
}

fn add(list: u32, cell: u32, first: u32, end: u32) {
  if (first < end) {
    let start = atomicAdd(&work.lists[list].count, end - first) - first;
    for (var run = first; run < end; run++) {
      work.runs[list * mostFarRuns + start + run] = run * cellCount + cell;
    }
    atomicMax(&work.lists[list].rows, (start + end - 1u) / (runsPerGroup * groupsPerRow) + 1u);
  }
}
// [end]

// To the nearest part of a cell's box, as scene.Belt.CellBounds has it, or -1.
fn distanceIfInView(cell: u32) -> f32 {
  let outward = outwardOf(cell);
  let axes = mat3x3f(vec3f(outward.z, 0.0, -outward.x), vec3f(0.0, 1.0, 0.0), outward);
  let middle = frame.ring.x + frame.ring.y * cells[cell].middle;
  let width = frame.ring.y * cells[cell].half;
  const halfAngle = 3.14159265 / 128.0;
  let farthest = abs(middle) + width;
  let half = vec3f(farthest * halfAngle, 0.4 * frame.ring.y, width + 0.5 * farthest * halfAngle * halfAngle);
  let centre = middle * axes[2];
  for (var side = 0; side < 4; side++) {
    let plane = frame.planes[side];
    if (dot(plane, vec4f(centre, 1.0)) + dot(half, abs(plane.xyz * axes)) < -rockReach * 0.25 * frame.size) {
      return -1.0;
    }
  }
  return length(max(abs((frame.chosenFrom - centre) * axes) - half, vec3f(0.0)));
}
