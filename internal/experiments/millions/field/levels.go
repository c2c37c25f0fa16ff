package field

import "instancinglab/scene"

// Level is a way to draw a rock.
type Level int

// The levels, in the order in which they are drawn.
const (
	Mesh320 Level = iota
	Mesh80
	Mesh20
	// Impostor is a point that shows a picture of the rock from the right side.
	Impostor
	// Speck is an impostor so small that its vertex shader paints it.
	Speck
	// SoftImpostor is an impostor that is blended: at its antialiased edge, or
	// because it is giving way to dust.
	SoftImpostor
	// Dust is a point with the mean colour of the rocks that it stands for, and
	// their coverage as its opacity.
	Dust
	// Levels is how many there are.
	Levels
)

// Triangles is a mesh level's size.
func (l Level) Triangles() int { return 320 >> (2 * l) }

// MeshLevel is the level with that many triangles.
func MeshLevel(triangles int) Level {
	level := Mesh320
	for level.Triangles() > triangles {
		level++
	}
	return level
}

const (
	// handOver is how many times impostorPixels wide a rock is when the point starts to take over from
	// the mesh. shaders/field.glsl has the same figure.
	handOver = 1.25
	// speckPixels is the diameter that still fits in three pixels by three.
	speckPixels = 2.7
)

// Crowding runs from 0 for a rock alone against the sky, whose outline shows, to 1 in a full belt.
func Crowding(count int) float32 { return min(float32(count)/100_000, 1) }

// impostorPixels is the diameter on screen below which a rock is a point. At the most,
// a picture of the atlas is shown at about its own size.
func impostorPixels(count int) float32 { return 10 + 12*Crowding(count)*Crowding(count) }

// smallestPixels is the diameter on screen below which each mesh level gives way
// to the next. The fewer the rocks, the later a coarse level is used.
func smallestPixels(view *View, count int) [Impostor]float32 {
	if !view.LOD {
		return [Impostor]float32{}
	}
	crowded := Crowding(count)
	pixels := [Impostor]float32{Mesh320: 96 + 32*crowded, Mesh80: 14 + (16+16*crowded)*crowded}
	if view.Impostors && count < 8*scene.Cells {
		// An impostor takes over straight from 80 triangles.
		pixels[Mesh80] = 0
	}
	return pixels
}

// Look names a level for the page, and colours it when tint is on.
type Look struct {
	Name  string
	Color [3]float32
}

// Looks are by level.
var Looks = [Levels]Look{
	Mesh320:      {"mesh320", [3]float32{1, 0.36, 0.42}},
	Mesh80:       {"mesh80", [3]float32{1, 0.9, 0.35}},
	Mesh20:       {"mesh20", [3]float32{0.4, 0.92, 0.45}},
	Impostor:     {"impostor", [3]float32{0.3, 0.92, 0.9}},
	Speck:        {"impostor", [3]float32{0.3, 0.92, 0.9}},
	SoftImpostor: {"impostor", [3]float32{0.3, 0.92, 0.9}},
	Dust:         {"dust", [3]float32{0.82, 0.55, 1}},
}
