#include "rocks.wgsl"
#include "draws.wgsl"
#include "crowd.wgsl"

// [show]
// It starts with the arguments of the next dispatch.
struct Work {
  across: u32,
  rows: atomic<u32>,
  deep: u32,
  count: atomic<u32>,
  runs: array<u32>,
}

@group(0) @binding(3) var<storage, read_write> work: Work;

// One thread for each cell lists the rocks that are worth making at all.
@compute @workgroup_size(64)
fn plan(@builtin(global_invocation_id) thread: vec3u) {
  let cell = thread.x;
  let away = distanceIfInView(cell);
  if (away >= 0.0 && cells[cell].rank < frame.count) {
    let share = needed(away * away + 1e-6);
    let rocks = (frame.count - cells[cell].rank + cellCount - 1u) / cellCount;
    let slots = min(u32((share + fading(share)) * f32(rocks)) + 2u, rocks);
    let runs = (slots + runSlots - 1u) / runSlots;
    let first = atomicAdd(&work.count, runs);
    for (var run = 0u; run < runs; run++) {
      work.runs[first + run] = run * cellCount + cell;
    }
    atomicMax(&work.rows, (first + runs - 1u) / (runsPerGroup * groupsPerRow) + 1u);
    atomicAdd(&draws.cells, 1u);
  }
}
// [end]

// To the nearest part of a cell's box, as scene.Belt.CellBounds has it, or -1.
fn distanceIfInView(cell: u32) -> f32 {
  let outward = sinCos((f32(cell & 127u) + 0.5) / 128.0 + bandTurns(cell));
  let axes = mat3x3f(vec3f(outward.y, 0.0, -outward.x), vec3f(0.0, 1.0, 0.0), vec3f(outward.x, 0.0, outward.y));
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
