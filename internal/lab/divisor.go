package lab

import (
	_ "embed" // for the source shown beside the picture
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/internal/param"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

//go:embed divisor.go
var divisorSource string

const mostDivisorQuads = 100

// divisor shows how often an attribute moves on to its next element.
var divisor = &Experiment{
	ID: "divisor",
	Settings: []param.Setting{
		{Key: "divisor", Kind: param.Integer, Default: "1", Max: 8, Step: 1, Place: param.Main},
		{Key: "offsetdivisor", Kind: param.Integer, Default: "1", Max: 8, Step: 1, Place: param.Main},
		countSetting(24, mostDivisorQuads),
	},
	Build: buildDivisor,
	Code:  func(param.Values) []Excerpt { return excerpts("divisor", divisorSource, "") },
}

func buildDivisor(stage *Stage) (*Scene, error) {
	gl := stage.GL
	program, err := render.NewGridProgram(gl, "divisor.vert", "quad.frag")
	if err != nil {
		return nil, err
	}
	pileSize := program.Uniform("pileSize")
	render.NewQuad(gl, "quad")
	offsets := &offsetBuffer{Array: render.NewArray[mgl32.Vec2](gl, "grid.offsets")}
	palette := distinctColors(mostDivisorQuads)
	colors := render.NewBuffer(gl, webgl.ARRAY_BUFFER, "grid.colors", palette)

	// [show]
	// Once: two ordinary attributes.
	gl.BindBuffer(webgl.ARRAY_BUFFER, offsets.Buffer)
	gl.EnableVertexAttribArray(1)
	gl.VertexAttribPointer(1, 2, webgl.FLOAT, false, 8, 0)
	gl.BindBuffer(webgl.ARRAY_BUFFER, colors)
	gl.EnableVertexAttribArray(2)
	gl.VertexAttribPointer(2, 3, webgl.FLOAT, false, 12, 0)
	// [end]

	return &Scene{
		Prepare: func(frame *Frame, more func() bool) (float64, error) {
			return offsets.prepare(frame.grid(), elementsHeld(frame), more)
		},
		Backdrop: func(*Frame) { render.ClearFlat(gl) },
		Draw: func(frame *Frame) {
			offsetDivisor, colorDivisor := frame.Values.Int("offsetdivisor"), frame.Values.Int("divisor")
			program.Use(frame.grid(), frame.Width, frame.Height)
			gl.Uniform1i(pileSize, max(offsetDivisor, 1))
			// [show]
			// Divisor n: instance i reads element floor(i / n).
			// Divisor 0: vertex v reads element v, in every instance.
			gl.VertexAttribDivisor(1, offsetDivisor)
			gl.VertexAttribDivisor(2, colorDivisor)
			gl.DrawArraysInstanced(webgl.TRIANGLES, 0, 6, frame.Count)
			// [end]
		},
		Report: func(frame *Frame) Report {
			offset := steppedInput(frame, "offsetdivisor", Input{Name: "offset", Type: "vec2", Location: 1, Bytes: 8})
			color := steppedInput(frame, "divisor", Input{Name: "instanceColor", Type: "vec3", Location: 2, Bytes: 12})
			return Report{
				Inputs: []Input{cornerInput, color, offset},
				Detail: strip{
					Colors: palette[:elementsHeld(frame)],
					Lanes:  []lane{newLane("divisor", frame), newLane("offsetdivisor", frame)},
				},
			}
		},
	}, nil
}

// elementsHeld covers divisor 0 too, where each of a quad's vertices reads one.
func elementsHeld(frame *Frame) int { return max(frame.Count, render.QuadVertices) }

func steppedInput(frame *Frame, key string, input Input) Input {
	reads := newLane(key, frame).Reads
	input.Via, input.Divisor, input.Elements = ViaAttribute, frame.Values.Int(key), reads[len(reads)-1]+1
	return input
}

// strip is what the page's strip of buffer elements shows.
type strip struct {
	Colors []mgl32.Vec3
	Lanes  []lane
}

type lane struct {
	Key     string
	Divisor int
	// Reads is the element that each instance reads, or at divisor 0 each vertex.
	Reads []int
}

func newLane(key string, frame *Frame) lane {
	divisor, readers := frame.Values.Int(key), frame.Count
	if divisor == 0 {
		readers = render.QuadVertices
	}
	reads := make([]int, readers)
	for reader := range reads {
		reads[reader] = reader / max(divisor, 1)
	}
	return lane{key, divisor, reads}
}

// distinctColors steps round the hues by the golden angle, so that neighbours
// never look alike.
func distinctColors(count int) []mgl32.Vec3 {
	colors := make([]mgl32.Vec3, count)
	for index := range colors {
		for channel := range 3 {
			hue := 0.381966*float64(index) - float64(channel)/3 - 0.07
			colors[index][channel] = float32(0.7 + 0.27*math.Cos(2*math.Pi*hue))
		}
	}
	return colors
}
