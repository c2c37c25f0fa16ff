package cells

import (
	"math"

	"instancinglab/internal/experiments/belt/lod"
)

// Where many rocks share each pixel, no one of them can be seen, and a sample of
// them drawn as dust gives the same picture. shaders/millions/crowd.glsl has the same
// formulas, for each rock at its own distance.
const (
	// dustPerPixel is how many points thinning leaves to a pixel of belt seen
	// face on. Fewer would look grainy.
	dustPerPixel = 1.0
	// largestDust is the area, in pixels, above which an average rock is never dust.
	largestDust = 2.0
	// Impostors fade into dust as the share needed falls from fadeFrom to 1.
	fadeFrom = 1.3
)

// Crowd says what share of the rocks is needed at each distance.
type Crowd struct {
	// Dense is the distance at which there are dustPerPixel rocks to a pixel.
	Dense float32
	// Small is the distance at which an average rock covers largestDust pixels.
	Small float32
	// Floor is the least share, at any distance.
	Floor float32
}

func newCrowd(view *View, count int) Crowd {
	rocksPerArea := float64(count) / lod.BeltArea(view.Belt)
	meanArea := lod.MeanRockArea(view.RockArea, view.Size)
	return Crowd{
		Dense: view.Focal() * float32(math.Sqrt(dustPerPixel/rocksPerArea)),
		Small: view.Focal() * float32(math.Sqrt(meanArea/largestDust)),
		Floor: lod.FewestKept / float32(count),
	}
}

// needed is above 1 where rocks can still be told apart.
func (c Crowd) needed(distance float32) float32 {
	dense, small := c.Dense/distance, c.Small/distance
	small *= small
	small *= small
	return max(c.Floor, dense*dense, small*small)
}

// drawn is the share that has to be submitted: those kept, and those that are
// fading out.
func drawn(needed float32) float32 { return min(1.2*needed, 1) }
