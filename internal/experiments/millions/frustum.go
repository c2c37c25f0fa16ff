package millions

import (
	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/render"
	"instancinglab/scene"
	"instancinglab/webgl"
)

// frustumOutline shows one camera's view to another.
type frustumOutline struct {
	*render.Lit
	gl            *webgl.Context
	array         webgl.VertexArray
	cameraToWorld webgl.Uniform
}

func newFrustumOutline(gl *webgl.Context) (*frustumOutline, error) {
	lit, err := render.NewLit(gl, "millions/frustum.vert", "quad.frag")
	if err != nil {
		return nil, err
	}
	array := gl.CreateVertexArray("frustum")
	gl.BindVertexArray(array)
	render.NewBuffer(gl, webgl.ARRAY_BUFFER, "frustum.edges", belt.FrustumEdges)
	gl.EnableVertexAttribArray(0)
	gl.VertexAttribPointer(0, 3, webgl.FLOAT, false, 12, 0)
	return &frustumOutline{lit, gl, array, lit.Uniform("cameraToWorld")}, nil
}

func (o *frustumOutline) draw(space *render.Space, camera scene.Camera) {
	cameraToWorld := belt.FrustumToWorld(space.Belt, camera)
	gl := o.gl
	o.Use(space)
	gl.UniformMatrix4fv(o.cameraToWorld, cameraToWorld[:])
	gl.Enable(webgl.DEPTH_TEST)
	gl.BindVertexArray(o.array)
	gl.DrawArrays(webgl.LINES, 0, len(belt.FrustumEdges))
}
