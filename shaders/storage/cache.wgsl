// The belt's first rocks, which every far cell draws in every frame, are made once and kept.
// It follows rocks.wgsl.

// internal/experiments/storage/cache.go has the same figure.
const cachedSlots = 540u;

// Cell by cell, so that neighbouring threads read neighbouring bytes.
struct Cache {
  places: array<Place, cellCount * cachedSlots>,
  poses: array<u32, cellCount * cachedSlots>,
}
