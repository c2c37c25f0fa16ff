#include "storage/survivors.wgsl"
#include "storage/runs.wgsl"
#include "storage/paint.wgsl"
#include "storage/picture.wgsl"

// The pictures and the dust that this thread has painted.
var<private> painted: vec2u;

// [show]
// Each thread handles a few of the rocks that the plan shader has listed.
@compute @workgroup_size(4 * runsPerGroup)
fn splat(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  let part = partOf(nearList, group, lane);
  let turns = turnsOf(part.cell);
  for (var slot = part.first; slot < part.end; slot++) {
    let number = slot * cellCount + part.rank;
    show(fetched(part.cell, slot, number, turns), number);
  }
  count(painted);
}

// The first rocks are read from a buffer. Any other rock is generated from its number.
fn fetched(cell: u32, slot: u32, number: u32, turns: f32) -> Rock {
  if (slot >= cachedSlots) {
    return rockAt(cell, slot, number);
  }
  return rockFrom(cache.places[cell * cachedSlots + slot], cache.poses[cell * cachedSlots + slot], turns);
}
// [end]

fn show(rock: Rock, number: u32) {
  let away = rock.centre - frame.chosenFrom;
  let squareDistance = dot(away, away);
  let share = needed(squareDistance);
  let growth = growthOf(number, share);
  if (growth == 0.0 || !isInView(rock)) {
    return;
  }

  let pixels = frame.rockPixels * rock.scale * inverseSqrt(squareDistance);
  let depth = (frame.viewProjection * vec4f(rock.centre, 1.0)).w;
  let radius = frame.reach * rock.scale * frame.size * frame.focal * sqrt(growth) / depth;
  if (pixels >= frame.smallestPixels.z || abs(radius) > widest) {
    keep(rock, pixels);
    return;
  }
  painted += select(vec2u(1u, 0u), vec2u(0u, 1u), share < 0.5);
  let isBall = share < 0.5 || squareDistance > frame.ballsFrom * frame.ballsFrom;
  let look = lookAt(rock.centre, share, isBall);
  let spot = spotOf(rock, growth, look);
  if (isBall) {
    paintBall(spot, look);
  } else {
    paintPicture(spot, look, rock);
  }
}
