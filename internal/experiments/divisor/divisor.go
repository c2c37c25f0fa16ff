// Package divisor shows what an attribute's divisor does.
package divisor

import (
	_ "embed" // for the source shown beside the picture

	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/internal/experiments/quads"
	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

//go:embed divisor.go
var source string

const mostDivisorQuads = 100

// Experiment shows how often an attribute advances to its next element.
var Experiment = &lab.Experiment{
	ID:    "divisor",
	Group: lab.Basics,
	Settings: []param.Setting{
		{Key: "divisor", Kind: param.Integer, Default: "1", Max: 8, Step: 1, Place: param.Main},
		{Key: "offsetdivisor", Kind: param.Integer, Default: "1", Max: 8, Step: 1, Place: param.Main},
		lab.Count(24, mostDivisorQuads),
	},
	Build:  build,
	Shapes: []any{strip{}},
	Code: func(param.Values) []lab.Excerpt {
		return append(lab.Examples("divisor"), lab.Excerpts("divisor", source)...)
	},
}

func build(stage *lab.Stage) (*lab.Drawing, error) {
	gl := stage.GL
	program, err := quads.NewProgram(gl, "divisor.vert", "quad.frag")
	if err != nil {
		return nil, err
	}
	pileSize := program.Uniform("pileSize")
	render.NewQuad(gl, "quad")
	offsets := quads.NewOffsets(gl)
	palette := render.DistinctColors(mostDivisorQuads)
	colors := render.NewBuffer(gl, webgl.ARRAY_BUFFER, "colorVBO", palette)

	// [show]
	// Once: two ordinary attributes.
	gl.BindBuffer(webgl.ARRAY_BUFFER, colors)
	gl.EnableVertexAttribArray(1)
	gl.VertexAttribPointer(1, 3, webgl.FLOAT, false, 12, 0)
	gl.BindBuffer(webgl.ARRAY_BUFFER, offsets.Buffer)
	gl.EnableVertexAttribArray(2)
	gl.VertexAttribPointer(2, 2, webgl.FLOAT, false, 8, 0)
	// [end]

	return &lab.Drawing{
		Prepare: func(frame *lab.Frame, more func() bool) (float64, error) {
			return offsets.Prepare(quads.GridOf(frame), elementsHeld(frame), more)
		},
		Backdrop: func(*lab.Frame) { render.ClearFlat(gl) },
		Draw: func(frame *lab.Frame) {
			offsetDivisor, colorDivisor := frame.Values.Int("offsetdivisor"), frame.Values.Int("divisor")
			program.Use(quads.GridOf(frame), frame.Width, frame.Height)
			gl.Uniform1i(pileSize, max(offsetDivisor, 1))
			// [show]
			// Divisor n: instance i reads element floor(i / n).
			// Divisor 0: vertex v reads element v, in every instance.
			gl.VertexAttribDivisor(1, colorDivisor)
			gl.VertexAttribDivisor(2, offsetDivisor)
			gl.DrawArraysInstanced(webgl.TRIANGLES, 0, 6, frame.Count)
			// [end]
		},
		Describe: func(frame *lab.Frame) lab.Description {
			return lab.Description{Detail: strip{palette[:elementsHeld(frame)]}}
		},
	}, nil
}

// elementsHeld covers divisor 0 too, where each of a quad's vertices reads one.
func elementsHeld(frame *lab.Frame) int { return max(frame.Count, render.QuadVertices) }

// strip is what the page's strip of buffer elements shows, besides the divisors
// that the calls set.
type strip struct {
	Colors []mgl32.Vec3
}
