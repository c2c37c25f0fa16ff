#include "survivors.wgsl"
#include "stock.wgsl"
#include "crowd.wgsl"
#include "paint.wgsl"

struct Work {
  dispatch: vec3u,
  count: u32,
  runs: array<u32>,
}

@group(0) @binding(5) var<storage, read> work: Work;
@group(0) @binding(8) var<storage, read> stock: Stock;

// Wider than this, in samples from its centre, a rock is too much for one thread.
const widest = 24.0;

// The pictures and the dust that this thread has painted.
var<private> painted: vec2u;

// [show]
// Each thread takes a few of the rocks that the plan lists.
@compute @workgroup_size(4 * runsPerGroup)
fn splat(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  let index = (group.y * groupsPerRow + group.x) * runsPerGroup + lane / 4u;
  if (index >= work.count) {
    return;
  }
  let cell = work.runs[index] % cellCount;
  let first = work.runs[index] / cellCount * runSlots + lane % 4u * threadSlots;
  let rank = cells[cell].rank;
  let end = min(first + threadSlots, (frame.count - rank + cellCount - 1u) / cellCount);
  let orbit = sinCos(bandTurns(cell));
  for (var slot = first; slot < end; slot++) {
    let number = slot * cellCount + rank;
    show(moved(fetched(cell, slot, number), orbit), number);
  }
  atomicAdd(&draws.pictures, painted.x);
  atomicAdd(&draws.dust, painted.y);
}

// The first rocks are stored, and the rest are made from their numbers.
fn fetched(cell: u32, slot: u32, number: u32) -> Rock {
  if (slot >= stockedSlots) {
    return rockAt(cell, slot, number);
  }
  let place = stock.places[cell * stockedSlots + slot];
  return Rock(place.xyz, place.w, stock.poses[cell * stockedSlots + slot]);
}
// [end]

fn show(rock: Rock, number: u32) {
  let away = rock.centre - frame.chosenFrom;
  let squareDistance = dot(away, away);

  // [show]
  // In a crowd, keep the first rocks of the belt, each grown to cover for those dropped.
  let share = needed(squareDistance);
  let fade = max(fading(share), 1e-9);
  let rank = (f32(i32(number)) + 0.5) / f32(i32(frame.count));
  let growth = saturate(0.5 + 0.5 * (share - rank) / fade) / share;
  if (growth == 0.0 || !isInView(rock)) {
    return;
  }
  // [end]

  let clip = frame.viewProjection * vec4f(rock.centre, 1.0);
  let pixels = frame.rockPixels * rock.scale * inverseSqrt(squareDistance);
  let samplesPerUnit = frame.size * frame.focal * sqrt(growth) / clip.w;
  if (pixels >= frame.smallestPixels.z || abs(frame.reach * rock.scale * samplesPerUnit) > widest) {
    keep(rock, pixels);
  } else {
    painted += select(vec2u(1u, 0u), vec2u(0u, 1u), share < 0.5);
    if (clip.w > frame.near) {
      paint(rock, clip, samplesPerUnit, share, share < 0.5 || squareDistance > frame.ballsFrom * frame.ballsFrom);
    }
  }
}
