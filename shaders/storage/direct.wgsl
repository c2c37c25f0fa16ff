#include "storage/mesh.wgsl"

// [show]
// This array is in a storage buffer. The buffer's size decides the array's length.
@group(0) @binding(3) var<storage, read> rocks: array<mat4x4f>;

@vertex
fn direct(corner: Corner, @builtin(instance_index) instance: u32) -> Surface {
  // The matrix is not a vertex attribute, so it needs no divisor and no locations.
  return placeRock(corner, rocks[instance], frame.tints[0]);
}
// [end]
