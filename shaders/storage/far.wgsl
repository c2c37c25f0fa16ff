// Most rocks are far away. They get a shader of their own, with no meshes, pictures or hashing
// in it, since a GPU runs more threads of a small shader at once.
#include "storage/rocks.wgsl"
#include "storage/draws.wgsl"
#include "storage/runs.wgsl"
#include "storage/paint.wgsl"

fn isInCore(place: vec3f) -> bool {
  return abs(length(place.xz) - frame.ring.x) < 0.75 * frame.ring.y && abs(place.y) < 0.4 * frame.ring.y;
}

// In a dense belt, a rock with enough of the belt between it and the eye is hidden by other rocks.
fn isHidden(rock: Rock, toEye: vec3f) -> bool {
  let way = frame.opaqueLength * toEye;
  return isInCore(rock.centre) && isInCore(rock.centre + 0.5 * way) && isInCore(rock.centre + way);
}

@compute @workgroup_size(4 * runsPerGroup)
fn far(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  let part = partOf(farList, group, lane);
  let turns = turnsOf(part.cell);
  // From afar, all of a cell's rocks are seen from one direction and at one distance.
  let middle = middleOf(part.cell);
  let away = middle - frame.eye;
  let share = needed(dot(away, away));
  let look = lookAt(middle, share, true);
  let end = min(part.end, slotsNeeded(share));
  var painted = 0u;
  for (var slot = part.first; slot < end; slot++) {
    let rock = rockFrom(cache.places[part.cell * cachedSlots + slot], 0u, turns);
    let growth = select(growthOf(slot * cellCount + part.rank, share), 0.0, isHidden(rock, look.toEye));
    let spot = spotOf(rock, growth, look);
    painted += u32(spot.isInView);
    paintBall(spot, look);
  }
  count(select(vec2u(painted, 0u), vec2u(0u, painted), share < 0.5));
}
