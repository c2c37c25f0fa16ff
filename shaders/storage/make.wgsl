#include "storage/rocks.wgsl"
#include "storage/cache.wgsl"

@group(0) @binding(2) var<storage, read_write> cache: Cache;

@compute @workgroup_size(64)
fn make(@builtin(global_invocation_id) thread: vec3u) {
  let cell = thread.x % cellCount;
  let slot = thread.x / cellCount;
  let dice = diceOf(slot * cellCount + cells[cell].rank);
  cache.places[cell * cachedSlots + slot] = placeOf(cell, slot, dice);
  cache.poses[cell * cachedSlots + slot] = poseOf(dice);
}
