// Package lod is what the tuned belts share: the levels of detail, and the meshes and
// pictures that stand in for distant rocks. It has no GL in it.
package lod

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
