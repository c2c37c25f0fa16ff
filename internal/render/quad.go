package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/webgl"
)

// QuadVertices is two triangles, as in the tutorials.
const QuadVertices = 6

// QuadCorners are those of a unit square's two triangles.
var QuadCorners = []mgl32.Vec2{{-0.5, 0.5}, {-0.5, -0.5}, {0.5, -0.5}, {-0.5, 0.5}, {0.5, -0.5}, {0.5, 0.5}}

// NewQuad makes a vertex array with a unit square's corners at location 0, and
// leaves it bound.
func NewQuad(gl *webgl.Context, label string) webgl.VertexArray {
	array := gl.CreateVertexArray(label)
	gl.BindVertexArray(array)
	NewBuffer(gl, webgl.ARRAY_BUFFER, label+"VBO", QuadCorners)
	gl.EnableVertexAttribArray(0)
	gl.VertexAttribPointer(0, 2, webgl.FLOAT, false, 8, 0)
	return array
}

// ClearFlat clears to the flat experiments' background. It is dark in both
// themes, so a link gives everyone the same picture.
func ClearFlat(gl *webgl.Context) {
	gl.ClearColor(0.04, 0.05, 0.085, 1)
	gl.Clear(webgl.COLOR_BUFFER_BIT | webgl.DEPTH_BUFFER_BIT)
}

// DistinctColors steps round the hues by the golden angle, so that neighbours
// never look alike.
func DistinctColors(count int) []mgl32.Vec3 {
	colors := make([]mgl32.Vec3, count)
	for index := range colors {
		for channel := range 3 {
			hue := 0.381966*float64(index) - float64(channel)/3 - 0.07
			colors[index][channel] = float32(0.7 + 0.27*math.Cos(2*math.Pi*hue))
		}
	}
	return colors
}
