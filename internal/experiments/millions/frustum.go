package millions

import (
	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/internal/render"
	"instancinglab/scene"
	"instancinglab/webgl"
)

var frustumEdges = []mgl32.Vec3{
	{}, {-1, -1, 1}, {}, {1, -1, 1}, {}, {1, 1, 1}, {}, {-1, 1, 1},
	{-1, -1, 1}, {1, -1, 1}, {1, -1, 1}, {1, 1, 1}, {1, 1, 1}, {-1, 1, 1}, {-1, 1, 1}, {-1, -1, 1},
}

// frustumOutline shows one camera's view to another.
type frustumOutline struct {
	*render.Lit
	gl            *webgl.Context
	array         webgl.VertexArray
	cameraToWorld webgl.Uniform
}

func newFrustumOutline(gl *webgl.Context) (*frustumOutline, error) {
	lit, err := render.NewLit(gl, "frustum.vert", "quad.frag")
	if err != nil {
		return nil, err
	}
	array := gl.CreateVertexArray("frustum")
	gl.BindVertexArray(array)
	render.NewBuffer(gl, webgl.ARRAY_BUFFER, "frustum.edges", frustumEdges)
	gl.EnableVertexAttribArray(0)
	gl.VertexAttribPointer(0, 3, webgl.FLOAT, false, 12, 0)
	return &frustumOutline{lit, gl, array, lit.Uniform("cameraToWorld")}, nil
}

// draw outlines the camera's view, as far as the belt's far side.
func (o *frustumOutline) draw(space *render.Space, camera scene.Camera) {
	right, up, forward := camera.Axes()
	depth := camera.Eye.Len() + space.Belt.Reach()
	cameraToWorld := mgl32.Mat4FromCols(
		right.Mul(depth*camera.Slope*camera.Aspect).Vec4(0), up.Mul(depth*camera.Slope).Vec4(0),
		forward.Mul(depth).Vec4(0), camera.Eye.Vec4(1),
	)
	gl := o.gl
	o.Use(space)
	gl.UniformMatrix4fv(o.cameraToWorld, cameraToWorld[:])
	gl.Enable(webgl.DEPTH_TEST)
	gl.BindVertexArray(o.array)
	gl.DrawArrays(webgl.LINES, 0, len(frustumEdges))
}
