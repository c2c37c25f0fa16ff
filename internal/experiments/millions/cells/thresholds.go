package cells

import (
	"instancinglab/internal/experiments/belt/lod"
	"instancinglab/scene"
)

const (
	// handOver is how many times impostorPixels wide a rock is when the point starts to take over from
	// the mesh. shaders/millions/field.glsl has the same figure.
	handOver = 1.25
	// speckPixels is the diameter that still fits in three pixels by three.
	speckPixels = 2.7
)

// impostorPixels is the diameter on screen below which a rock is a point. At the most,
// a picture of the atlas is shown at about its own size.
func impostorPixels(count int) float32 { return 10 + 12*lod.Crowding(count)*lod.Crowding(count) }

// smallestPixels is the diameter on screen below which each mesh level gives way
// to the next. The fewer the rocks, the later a coarse level is used.
func smallestPixels(view *View, count int) [lod.Impostor]float32 {
	if !view.LOD {
		return [lod.Impostor]float32{}
	}
	crowded := lod.Crowding(count)
	pixels := [lod.Impostor]float32{lod.Mesh320: 96 + 32*crowded, lod.Mesh80: 14 + (16+16*crowded)*crowded}
	if count < 8*scene.Cells {
		// So few rocks each show their outline, and cost little at 80 triangles.
		pixels[lod.Mesh80] = 0
	}
	return pixels
}
