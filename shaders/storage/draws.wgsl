// What the GPU counts in a frame (internal/experiments/storage/survivors.go).

// The arguments of drawIndexedIndirect.
struct Draw {
  indices: u32,
  instances: atomic<u32>,
  firstIndex: u32,
  baseVertex: u32,
  firstInstance: u32,
}

struct Draws {
  meshes: array<Draw, 3>,
  stored: atomic<u32>,
  cells: atomic<u32>,
  pictures: atomic<u32>,
  dust: atomic<u32>,
}

@group(0) @binding(2) var<storage, read_write> draws: Draws;
