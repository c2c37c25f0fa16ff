package lod

import (
	"math"

	"instancinglab/scene"
)

const (
	// FewestKept makes thinning leave alone a belt that is cheap to draw whole.
	FewestKept = 135_000
	// meanSquareScale is for scales uniform from 0.05 to 0.25.
	meanSquareScale = (0.25*0.25 + 0.25*0.05 + 0.05*0.05) / 3
)

// Crowding runs from 0 for a rock alone against the sky, whose outline shows, to 1 in a full belt.
func Crowding(count int) float32 { return min(float32(count)/100_000, 1) }

// BeltArea is the ring's, seen face on. Even a thin ring covers some pixels.
func BeltArea(belt scene.Belt) float64 {
	return 4 * math.Pi * float64(belt.Radius) * float64(max(belt.Spread, 1))
}

// MeanRockArea is what an average rock covers, given the area of the mesh and the belt's size factor.
func MeanRockArea(meshArea, size float32) float64 {
	return float64(meshArea*size*size) * meanSquareScale
}
