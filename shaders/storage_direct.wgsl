#include "mesh.wgsl"

// [show]
// A storage buffer: an array as long as the buffer is.
@group(0) @binding(3) var<storage, read> rocks: array<mat4x4f>;

@vertex
fn direct(corner: Corner, @builtin(instance_index) instance: u32) -> Surface {
  // No divisor, and no four locations.
  return placeRock(corner, rocks[instance], frame.tints[0]);
}
// [end]
