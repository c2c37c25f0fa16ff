#include "rocks.wgsl"
#include "stock.wgsl"

@group(0) @binding(2) var<storage, read_write> stock: Stock;

@compute @workgroup_size(64)
fn make(@builtin(global_invocation_id) thread: vec3u) {
  let cell = thread.x % cellCount;
  let slot = thread.x / cellCount;
  let rock = rockAt(cell, slot, slot * cellCount + cells[cell].rank);
  stock.places[cell * stockedSlots + slot] = vec4f(rock.centre, rock.scale);
  stock.poses[cell * stockedSlots + slot] = rock.pose;
}
