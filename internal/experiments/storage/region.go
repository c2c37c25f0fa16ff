package storage

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/scene"
)

// regionOf is the part of the screen outside which no rock is painted, in pixels from the top left.
// Only that part of the splat buffer is cleared and read. margin is the radius of the largest rock.
func regionOf(ring scene.Belt, margin float32, camera scene.Camera, width, height int) image.Rectangle {
	const sides = 16
	screen := image.Rect(0, 0, width, height)
	// These are the corners of a prism around the belt.
	radius := (ring.Reach() + margin) / float32(math.Cos(math.Pi/sides))
	top, toClip := 0.4*ring.Spread+margin, camera.ViewProjection()
	var region image.Rectangle
	for corner := range 2 * sides {
		sin, cos := math.Sincos(2 * math.Pi * float64(corner/2) / sides)
		clip := toClip.Mul4x1(mgl32.Vec4{radius * float32(sin), top * float32(1-corner%2*2), radius * float32(cos), 1})
		if clip.W() <= camera.Near {
			return screen
		}
		across, down := mgl32.Clamp(clip.X()/clip.W(), -1, 1), mgl32.Clamp(-clip.Y()/clip.W(), -1, 1)
		x, y := int((0.5+0.5*across)*float32(width)), int((0.5+0.5*down)*float32(height))
		region = region.Union(image.Rect(x-1, y-1, x+2, y+2))
	}
	return region.Intersect(screen)
}
