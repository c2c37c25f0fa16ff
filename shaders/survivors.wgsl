#include "rocks.wgsl"
#include "draws.wgsl"

// [show]
@group(0) @binding(3) var<storage, read_write> rocks: array<mat4x4f>;
// A list for each level, one after the other.
@group(0) @binding(4) var<storage, read_write> lists: array<u32>;

// Stores a rock, and lists it for the mesh that suits its width on screen.
fn keep(rock: Rock, pixels: f32) {
  let level = max(u32(pixels < frame.smallestPixels.x) + u32(pixels < frame.smallestPixels.y), frame.finest);
  // Each thread gets a place of its own, so the survivors lie with no gaps.
  let place = atomicAdd(&draws.stored, 1u);
  if (place < frame.capacity) {
    let turn = turnOf(rock) * rock.scale;
    rocks[place] = mat4x4f(
      vec4f(turn[0], f32(level - frame.finest)), vec4f(turn[1], 0.0), vec4f(turn[2], 0.0), vec4f(rock.centre, 1.0));
    // This count is an argument of the draw itself.
    lists[level * frame.capacity + atomicAdd(&draws.meshes[level].instances, 1u)] = place;
  }
}
// [end]
