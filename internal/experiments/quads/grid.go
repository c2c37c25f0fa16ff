package quads

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/internal/render"
	"instancinglab/webgl"
)

// Grid lays quads out in reading order, one unit apart, about the origin.
type Grid struct {
	Columns, Rows int
}

// NewGrid picks the shape that gives count quads the most room.
func NewGrid(count, width, height int) Grid {
	withColumns := func(columns int) Grid {
		columns = min(max(columns, 1), count)
		return Grid{columns, (count + columns - 1) / columns}
	}
	// The tutorial's hundred quads stay ten by ten, where ids are easy to read.
	if count == 100 {
		return withColumns(10)
	}
	ideal := int(math.Sqrt(float64(count) * float64(width) / float64(height)))
	best := withColumns(ideal)
	for columns := ideal + 1; columns <= ideal+2; columns++ {
		if grid := withColumns(columns); grid.pitch(width, height) > best.pitch(width, height) {
			best = grid
		}
	}
	// Even the rows out, so that the last is not nearly empty.
	return withColumns((count + best.Rows - 1) / best.Rows)
}

// pitch is the distance between neighbours, in pixels.
func (g Grid) pitch(width, height int) float32 {
	return 0.92 * min(float32(width)/float32(g.Columns), float32(height)/float32(g.Rows))
}

// Offset is the centre of quad number index.
func (g Grid) Offset(index int) mgl32.Vec2 {
	return mgl32.Vec2{
		float32(index%g.Columns) - float32(g.Columns-1)/2,
		float32(g.Rows-1)/2 - float32(index/g.Columns),
	}
}

// Offsets fills the slice with the centres from quad number first on.
func (g Grid) Offsets(into []mgl32.Vec2, first int) {
	for index := range into {
		into[index] = g.Offset(first + index)
	}
}

// Program is a program that includes quad.glsl.
type Program struct {
	Program webgl.Program

	gl              *webgl.Context
	scale, quadSize webgl.Uniform
}

// NewProgram links such a program.
func NewProgram(gl *webgl.Context, vertex, fragment string, defines ...string) (*Program, error) {
	program, err := render.NewProgram(gl, vertex, fragment, defines...)
	if err != nil {
		return nil, err
	}
	return &Program{
		program, gl, gl.GetUniformLocation(program, "gridScale"), gl.GetUniformLocation(program, "quadSize"),
	}, nil
}

// Uniform finds one of the program's own uniforms.
func (p *Program) Uniform(name string) webgl.Uniform {
	return p.gl.GetUniformLocation(p.Program, name)
}

// Use makes the program current, with square quads that fit the canvas.
func (p *Program) Use(grid Grid, width, height int) {
	pitch, size := grid.pitch(width, height), float32(0.8)
	if pitch >= 2 && pitch < 12 {
		// Whole pixels keep tiny quads apart and free of moiré.
		pitch = float32(int(pitch))
		size = float32(int(0.8*pitch)) / pitch
	}
	p.gl.UseProgram(p.Program)
	p.gl.Uniform2f(p.scale, 2*pitch/float32(width), 2*pitch/float32(height))
	p.gl.Uniform1f(p.quadSize, size)
}
