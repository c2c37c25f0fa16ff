#include "storage/survivors.wgsl"

// [show]
// One thread for each rock.
@compute @workgroup_size(64)
fn cull(@builtin(global_invocation_id) thread: vec3u) {
  let cell = thread.x % cellCount;
  let slot = thread.x / cellCount;
  let number = slot * cellCount + cells[cell].rank;
  if (number < frame.count) {
    let rock = rockAt(cell, slot, number);
    if (isInView(rock)) {
      keep(rock, frame.rockPixels * rock.scale / distance(rock.centre, frame.chosenFrom));
    }
  }
}
// [end]
