#include "storage/mesh.wgsl"

// [show]
// The compute shader wrote both buffers. The first holds the visible rocks' matrices. The second
// lists the rocks that use this mesh.
@group(0) @binding(3) var<storage, read> rocks: array<mat4x4f>;
@group(0) @binding(4) var<storage, read> list: array<u32>;

@vertex
fn listed(corner: Corner, @builtin(instance_index) instance: u32) -> Surface {
  let model = rocks[list[instance]];
  // The last float of a model matrix's first column is always 0, so we can store the level of
  // detail there.
  return placeRock(corner, model, frame.tints[u32(model[0].w)]);
}
// [end]
