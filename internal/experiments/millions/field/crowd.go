package field

import "math"

// Where many rocks share each pixel, no one of them can be seen, and a sample of
// them drawn as dust gives the same picture. shaders/crowd.glsl has the same
// formulas, for each rock at its own distance.
const (
	// dustPerPixel is how many points thinning leaves to a pixel of belt seen
	// face on. Fewer would look grainy.
	dustPerPixel = 1.0
	// fewestKept makes thinning leave alone a belt that is cheap to draw whole.
	fewestKept = 135_000
	// largestDust is the area, in pixels, above which an average rock is never dust.
	largestDust = 2.0
	// Impostors fade into dust as the share needed falls from fadeFrom to 1.
	fadeFrom = 1.3
	// meanSquareScale is for scales uniform from 0.05 to 0.25.
	meanSquareScale = (0.25*0.25 + 0.25*0.05 + 0.05*0.05) / 3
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
	// A thin ring still covers some pixels.
	width := 2 * max(float64(view.Belt.Spread), 1)
	rocksPerArea := float64(count) / (2 * math.Pi * float64(view.Belt.Radius) * width)
	meanArea := float64(view.RockArea*view.Size*view.Size) * meanSquareScale
	return Crowd{
		Dense: view.Focal() * float32(math.Sqrt(dustPerPixel/rocksPerArea)),
		Small: view.Focal() * float32(math.Sqrt(meanArea/largestDust)),
		Floor: fewestKept / float32(count),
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
