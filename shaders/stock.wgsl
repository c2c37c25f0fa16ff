// The belt's first rocks, which every far cell draws in every frame, are made once and kept.
// It follows rocks.wgsl.

// internal/experiments/storage/stock.go has the same figure.
const stockedSlots = 512u;

// Cell by cell, so that neighbouring threads read neighbouring bytes.
struct Stock {
  places: array<vec4f, cellCount * stockedSlots>,
  poses: array<u32, cellCount * stockedSlots>,
}
