#include "storage/rocks.wgsl"
#include "storage/draws.wgsl"

// [show]
@group(0) @binding(3) var<storage, read_write> rocks: array<mat4x4f>;
// This holds one list of rocks for each level of detail, one list after another.
@group(0) @binding(4) var<storage, read_write> lists: array<u32>;

// Stores a rock's matrix, and adds the rock to a mesh's list. Its width on screen decides which
// mesh.
fn keep(rock: Rock, pixels: f32) {
  let level = max(u32(pixels < frame.smallestPixels.x) + u32(pixels < frame.smallestPixels.y), frame.finest);
  // atomicAdd gives each thread a different index, so the visible rocks are stored with no gaps.
  let place = atomicAdd(&draws.stored, 1u);
  if (place < frame.capacity) {
    let turn = turnOf(rock) * rock.scale;
    rocks[place] = mat4x4f(
      vec4f(turn[0], f32(level - frame.finest)), vec4f(turn[1], 0.0), vec4f(turn[2], 0.0), vec4f(rock.centre, 1.0));
    // The indirect draw reads this counter as its number of instances.
    lists[level * frame.capacity + atomicAdd(&draws.meshes[level].instances, 1u)] = place;
  }
}
// [end]
