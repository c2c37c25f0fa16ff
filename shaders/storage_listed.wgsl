#include "mesh.wgsl"

// [show]
// The compute shader has written both: the survivors, and those of one level.
@group(0) @binding(3) var<storage, read> rocks: array<mat4x4f>;
@group(0) @binding(4) var<storage, read> list: array<u32>;

@vertex
fn listed(corner: Corner, @builtin(instance_index) instance: u32) -> Surface {
  let model = rocks[list[instance]];
  // A model matrix has no use for the last float of its first column, so that holds the level.
  return placeRock(corner, model, frame.tints[u32(model[0].w)]);
}
// [end]
