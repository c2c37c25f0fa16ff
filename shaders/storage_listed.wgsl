#include "mesh.wgsl"

// [show]
// The compute shader has written both: the survivors, and those of one level.
@group(0) @binding(3) var<storage, read> rocks: array<mat4x4f>;
@group(0) @binding(4) var<storage, read> list: array<u32>;

@vertex
fn listed(corner: Corner, @builtin(instance_index) instance: u32) -> Surface {
  return placeRock(corner, rocks[list[instance]]);
}
// [end]
