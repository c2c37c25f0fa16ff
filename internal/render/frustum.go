package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/scene"
	"instancinglab/webgl"
)

// lines is GL's LINES, which shares its number with ONE.
const lines = webgl.ONE

var frustumEdges = []mgl32.Vec3{
	{}, {-1, -1, 1}, {}, {1, -1, 1}, {}, {1, 1, 1}, {}, {-1, 1, 1},
	{-1, -1, 1}, {1, -1, 1}, {1, -1, 1}, {1, 1, 1}, {1, 1, 1}, {-1, 1, 1}, {-1, 1, 1}, {-1, -1, 1},
}

// FrustumOutline shows one camera's view to another.
type FrustumOutline struct {
	*Lit
	array         webgl.VertexArray
	cameraToWorld webgl.Uniform
}

// NewFrustumOutline builds the outline.
func NewFrustumOutline(gl *webgl.Context) (*FrustumOutline, error) {
	lit, err := NewLit(gl, "frustum.vert", "quad.frag")
	if err != nil {
		return nil, err
	}
	array := gl.CreateVertexArray("frustum")
	gl.BindVertexArray(array)
	NewBuffer(gl, webgl.ARRAY_BUFFER, "frustum.edges", frustumEdges)
	gl.EnableVertexAttribArray(0)
	gl.VertexAttribPointer(0, 3, webgl.FLOAT, false, 12, 0)
	return &FrustumOutline{lit, array, lit.Uniform("cameraToWorld")}, nil
}

// Draw outlines the camera's view, as far as the belt's far side.
func (o *FrustumOutline) Draw(space *Space, camera scene.Camera) {
	right, up, forward := camera.Axes()
	depth := camera.Eye.Len() + space.Belt.Reach()
	cameraToWorld := mgl32.Mat4FromCols(
		right.Mul(depth*camera.Slope*camera.Aspect).Vec4(0), up.Mul(depth*camera.Slope).Vec4(0),
		forward.Mul(depth).Vec4(0), camera.Eye.Vec4(1),
	)
	o.Use(space)
	o.gl.UniformMatrix4fv(o.cameraToWorld, cameraToWorld[:])
	o.gl.Enable(webgl.DEPTH_TEST)
	o.gl.BindVertexArray(o.array)
	o.gl.DrawArrays(lines, 0, len(frustumEdges))
}
