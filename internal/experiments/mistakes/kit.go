package mistakes

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/internal/render"
	"instancinglab/scene"
	"instancinglab/webgl"
)

// The sizes keep every mistake but short-buffer inside its buffers, where
// browsers agree. There are as many matrices as a cube has vertices, for when
// they are read per vertex, and the two boxes' vertices take as many bytes as
// the matrices, for when they are read in their place.
const (
	cubeCount   = 24
	boxVertices = 24
	boxIndices  = 36
	// floorOffset is where the floor's indices start, in bytes.
	floorOffset = 2 * boxIndices
	ringRadius  = 2.4
)

var floorPlace render.Matrix = mgl32.Translate3D(0, -0.75, 0)

// cubeKit is what both halves of the mistakes experiment share.
type cubeKit struct {
	gl                        *webgl.Context
	instanced, plain          cubeProgram
	vertices, colors, indices webgl.Buffer
}

type cubeProgram struct {
	program               webgl.Program
	viewProjection, model webgl.Uniform
}

func newCubeProgram(gl *webgl.Context, label string, defines ...string) (cubeProgram, error) {
	source := render.Source("mistakes.vert", "quad.frag", defines...)
	source.Label = label
	program, err := gl.NewProgram(source)
	if err != nil {
		return cubeProgram{}, err
	}
	return cubeProgram{program, gl.GetUniformLocation(program, "viewProjection"), gl.GetUniformLocation(program, "model")}, nil
}

func (p *cubeProgram) setCamera(gl *webgl.Context, viewProjection *render.Matrix) {
	gl.UseProgram(p.program)
	gl.UniformMatrix4fv(p.viewProjection, viewProjection[:])
}

func newCubeKit(gl *webgl.Context) (kit *cubeKit, err error) {
	kit = &cubeKit{gl: gl}
	if kit.instanced, err = newCubeProgram(gl, "instanced"); err != nil {
		return nil, err
	}
	if kit.plain, err = newCubeProgram(gl, "plain", "UNIFORM_MODEL"); err != nil {
		return nil, err
	}
	vertices, indices := appendBox(nil, nil, mgl32.Vec3{0.18, 0.18, 0.18})
	vertices, indices = appendBox(vertices, indices, mgl32.Vec3{2.75, 0.06, 2.75})
	kit.vertices = render.NewBuffer(gl, webgl.ARRAY_BUFFER, "mesh.vertices", vertices)
	kit.colors = render.NewBuffer(gl, webgl.ARRAY_BUFFER, "mesh.colors", ringColors(vertices[boxVertices:]))
	kit.indices = render.NewBuffer(gl, webgl.ELEMENT_ARRAY_BUFFER, "mesh.indices", indices)
	return kit, nil
}

func (k *cubeKit) newRing(label, mistake string) *cubeRing {
	gl := k.gl
	ring := &cubeRing{cubeKit: k, mistake: mistake, buffer: gl.CreateBuffer("instanceVBO")}
	ring.array = gl.CreateVertexArray(label)
	// Chromium reads on past the end of a short buffer, and could find the last
	// ring's matrices there. This leaves it zeros.
	gl.BindBuffer(webgl.ARRAY_BUFFER, ring.buffer)
	gl.BufferDataSize(webgl.ARRAY_BUFFER, cubeCount*render.MatrixBytes, webgl.DYNAMIC_DRAW)
	ring.setUpCalls.Record(gl, func() {
		ring.upload()
		k.pointAtMesh(ring.array)
		ring.pointAtMatrices()
	})
	return ring
}

func (k *cubeKit) pointAtMesh(array webgl.VertexArray) {
	gl := k.gl
	gl.BindVertexArray(array)
	gl.BindBuffer(webgl.ELEMENT_ARRAY_BUFFER, k.indices)
	gl.BindBuffer(webgl.ARRAY_BUFFER, k.colors)
	gl.EnableVertexAttribArray(2)
	gl.VertexAttribPointer(2, 3, webgl.FLOAT, false, 12, 0)
	gl.BindBuffer(webgl.ARRAY_BUFFER, k.vertices)
	for location := range 2 {
		gl.EnableVertexAttribArray(location)
		gl.VertexAttribPointer(location, 3, webgl.FLOAT, false, render.VertexBytes, 12*location)
	}
}

// appendBox adds a box about the origin, with four vertices to a face.
func appendBox(vertices []scene.Vertex, indices []uint16, half mgl32.Vec3) ([]scene.Vertex, []uint16) {
	for face := range 6 {
		axis, side := face/2, float32(1-face%2*2)
		for _, corner := range [...]uint16{0, 1, 2, 2, 1, 3} {
			indices = append(indices, uint16(len(vertices))+corner)
		}
		for corner := range 4 {
			vertex := scene.Vertex{UV: mgl32.Vec2{float32(corner % 2), float32(corner / 2)}}
			across, up := (axis+1)%3, (axis+2)%3
			vertex.Normal[axis] = side
			vertex.Position[axis] = side * half[axis]
			vertex.Position[across] = side * half[across] * (2*vertex.UV[0] - 1)
			vertex.Position[up] = half[up] * (2*vertex.UV[1] - 1)
			vertices = append(vertices, vertex)
		}
	}
	return vertices, indices
}

// ringColors has a colour for each cube, then one for each vertex of the floor.
func ringColors(floor []scene.Vertex) []mgl32.Vec3 {
	colors := render.DistinctColors(cubeCount)
	for _, vertex := range floor {
		x, z := vertex.Position.X(), vertex.Position.Z()
		colors = append(colors, mgl32.Vec3{0.17 + 0.03*x, 0.2 - 0.018*x + 0.012*z, 0.29 - 0.025*z})
	}
	return colors
}

// ringPlace is a cube's place on the ring, and its angle round it.
func ringPlace(index int) (place mgl32.Mat4, angle float32) {
	turned := 2 * math.Pi * float64(index) / cubeCount
	sin, cos := math.Sincos(turned)
	return mgl32.Translate3D(ringRadius*float32(sin), 0, ringRadius*float32(cos)), float32(turned)
}

// parkingPlace is where a cube starts: in rows of six.
func parkingPlace(index int) render.Matrix {
	return mgl32.Translate3D(0.55*(float32(index%6)-2.5), 0, 0.55*(float32(index/6)-1.5))
}

// ringCamera looks down on the floor, and fits it to a viewport of any shape, with
// room above for a label.
func ringCamera(width, height int) render.Matrix {
	aspect := float32(max(width, 1)) / float32(height)
	return scene.Camera{
		Eye: mgl32.Vec3{0, 11, 9}, Target: mgl32.Vec3{0, -0.35, 0}, Up: mgl32.Vec3{0, 1, 0},
		Slope: max(0.23, 0.24/aspect), Aspect: aspect, Near: 1, Far: 40,
	}.ViewProjection()
}
