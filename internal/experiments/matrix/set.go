package matrix

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/internal/lab"
	"instancinglab/internal/render"
	"instancinglab/scene"
	"instancinglab/webgl"
)

// set is what the matrix acts on, and what stands round it.
type set struct {
	gl               *webgl.Context
	rock, ground     mesh
	instanced, plain program
}

type mesh struct {
	array   webgl.VertexArray
	indices int
}

type program struct {
	webgl.Program
	viewProjection webgl.Uniform
}

type vertex struct{ position, color mgl32.Vec3 }

// shape is a mesh that is being made.
type shape struct {
	vertices []vertex
	indices  []uint16
}

// mostVertices is at least as many as the rock and its arrows have.
const mostVertices = 96

// axisColors are those of the arrows along x, y and z, which the page's table repeats.
var axisColors = [3]mgl32.Vec3{{1, 0.42, 0.5}, {0.45, 0.85, 0.5}, {0.72, 0.58, 1}}

func newSet(gl *webgl.Context) (*set, error) {
	s := &set{gl: gl, ground: groundShape().upload(gl, "ground"), rock: rockShape().upload(gl, "rock")}
	for _, each := range []*program{&s.instanced, &s.plain} {
		source := render.Source("matrix.vert", "matrix.frag", render.DefineIf(each == &s.plain, "GROUND")...)
		if each == &s.plain {
			source.Label = "ground"
		}
		linked, err := gl.NewProgram(source)
		if err != nil {
			return nil, err
		}
		*each = program{linked, gl.GetUniformLocation(linked, "viewProjection")}
	}
	return s, nil
}

func (s *shape) upload(gl *webgl.Context, label string) mesh {
	array := gl.CreateVertexArray(label)
	gl.BindVertexArray(array)
	render.NewBuffer(gl, webgl.ARRAY_BUFFER, label+".vertices", s.vertices)
	for location := range 2 {
		gl.EnableVertexAttribArray(location)
		gl.VertexAttribPointer(location, 3, webgl.FLOAT, false, 24, 12*location)
	}
	render.NewBuffer(gl, webgl.ELEMENT_ARRAY_BUFFER, label+".indices", s.indices)
	return mesh{array, len(s.indices)}
}

// rockShape has an arrow of length 1 along each axis. After the matrix, the arrows are its first three columns.
func rockShape() *shape {
	const radius = 0.42
	s, model := &shape{}, scene.RockModel(80)
	for _, each := range model.Vertices {
		s.vertices = append(s.vertices, vertex{each.Position.Mul(radius / scene.RockRadius), mgl32.Vec3{0.78, 0.73, 0.68}})
	}
	for _, index := range model.Indices {
		s.indices = append(s.indices, uint16(index))
	}
	for axis, color := range axisColors {
		// Each is a ring of four vertices, as how far along the axis and how wide.
		for ring, at := range [][2]float32{{0, 0.028}, {0.8, 0.028}, {0.8, 0.085}, {1, 0}} {
			for side := range 4 {
				sin, cos := math.Sincos(float64(side) * math.Pi / 2)
				var position mgl32.Vec3
				position[axis], position[(axis+1)%3], position[(axis+2)%3] = at[0], at[1]*float32(cos), at[1]*float32(sin)
				here := uint16(len(s.vertices))
				next := here - uint16(side) + uint16(side+1)%4
				s.vertices = append(s.vertices, vertex{position, color})
				if ring > 0 {
					s.indices = append(s.indices, here-4, next-4, next, here-4, next, here)
				}
			}
		}
	}
	return s
}

// groundShape is thin strips one unit apart. The two through the origin have their axes' colours.
func groundShape() *shape {
	const reach = 9
	s := &shape{}
	for _, axis := range []int{0, 2} {
		for across := -reach; across <= reach; across++ {
			color, width, height := mgl32.Vec3{0.17, 0.2, 0.28}, float32(0.012), float32(-0.02)
			if across == 0 {
				color, width, height = axisColors[axis].Mul(0.5), 0.02, -0.01
			}
			first := uint16(len(s.vertices))
			for corner := range 4 {
				position := mgl32.Vec3{1: height}
				position[axis], position[2-axis] = reach*float32(corner&1*2-1), float32(across)+width*float32(corner&2-1)
				s.vertices = append(s.vertices, vertex{position, color})
			}
			s.indices = append(s.indices, first, first+1, first+2, first+2, first+1, first+3)
		}
	}
	return s
}

// use makes a program and a mesh current, with a camera that keeps every setting in view.
func (s *set) use(m *mesh, p *program, frame *lab.Frame) {
	viewProjection := scene.Camera{
		Eye: mgl32.Vec3{0, 9, 14}, Target: mgl32.Vec3{0, 0.4, 0}, Up: mgl32.Vec3{0, 1, 0},
		Slope: max(0.15, 0.31/frame.Aspect()), Aspect: frame.Aspect(), Near: 1, Far: 60,
	}.ViewProjection()
	s.gl.UseProgram(p.Program)
	s.gl.UniformMatrix4fv(p.viewProjection, viewProjection[:])
	s.gl.BindVertexArray(m.array)
}

// drawBackdrop leaves no depth behind, so the rock is seen whole although its middle is on the ground.
func (s *set) drawBackdrop(frame *lab.Frame) {
	render.ClearFlat(s.gl)
	s.gl.Disable(webgl.DEPTH_TEST)
	s.use(&s.ground, &s.plain, frame)
	s.gl.DrawElements(webgl.TRIANGLES, s.ground.indices, webgl.UNSIGNED_SHORT, 0)
	s.gl.Enable(webgl.DEPTH_TEST)
}
