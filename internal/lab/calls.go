package lab

import (
	_ "embed" // for the source shown beside the picture

	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/internal/param"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

//go:embed calls.go
var callsSource string

// calls draws one grid of quads in two ways: a draw each, or one draw for all.
var calls = &Experiment{
	ID:       "calls",
	Settings: []param.Setting{countSetting(100, 100_000), loopOrInstanced},
	Build:    buildCalls,
	Code: func(values param.Values) []Excerpt {
		return excerpts("calls", callsSource, values.Text("method"))
	},
}

// cornerInput is the quad's only per-vertex input.
var cornerInput = Input{Name: "corner", Type: "vec2", Via: ViaAttribute, Elements: render.QuadVertices, Bytes: 8}

func (f *Frame) grid() render.Grid { return render.NewGrid(f.Heading, f.Width, f.Height) }

// offsetBuffer keeps a grid's offsets in a GPU buffer.
type offsetBuffer struct {
	*render.Array[mgl32.Vec2]
	grid render.Grid
}

func (o *offsetBuffer) prepare(grid render.Grid, count int, more func() bool) (float64, error) {
	if grid != o.grid {
		o.grid = grid
		o.Forget()
	}
	return o.Fill(count, more, grid.Offsets)
}

func buildCalls(stage *Stage) (*Scene, error) {
	gl, loop := stage.GL, stage.Values.Text("method") == "loop"
	program, err := render.NewGridProgram(gl, "calls.vert", "quad.frag", methodDefines(loop)...)
	if err != nil {
		return nil, err
	}
	render.NewQuad(gl, "quad")
	offset := Input{Name: "offset", Type: "vec2", Via: ViaUniform, Bytes: 8}
	built := &Scene{
		Backdrop: func(*Frame) { render.ClearFlat(gl) },
		Report: func(frame *Frame) Report {
			offset.Elements = frame.Count
			return Report{Inputs: []Input{cornerInput, offset}}
		},
	}

	if loop {
		offsetUniform := program.Uniform("offset").Counted()
		built.Draw = func(frame *Frame) {
			grid := frame.grid()
			program.Use(grid, frame.Width, frame.Height)
			// [show loop]
			// Every frame: two calls for every quad.
			for index := range frame.Count {
				offset := grid.Offset(index)
				gl.Uniform2f(offsetUniform, offset.X(), offset.Y())
				gl.DrawArrays(webgl.TRIANGLES, 0, 6)
			}
			// [end]
		}
		return built, nil
	}

	offset.Via, offset.Location, offset.Divisor = ViaAttribute, 1, 1
	offsets := &offsetBuffer{Array: render.NewArray[mgl32.Vec2](gl, "grid.offsets")}
	// [show instanced]
	// Once: all the offsets are in a buffer, read one per instance.
	gl.BindBuffer(webgl.ARRAY_BUFFER, offsets.Buffer)
	gl.EnableVertexAttribArray(1)
	gl.VertexAttribPointer(1, 2, webgl.FLOAT, false, 8, 0)
	gl.VertexAttribDivisor(1, 1)
	// [end]
	built.Prepare = func(frame *Frame, more func() bool) (float64, error) {
		return offsets.prepare(frame.grid(), frame.Count, more)
	}
	built.Draw = func(frame *Frame) {
		program.Use(frame.grid(), frame.Width, frame.Height)
		// [show instanced]
		// Every frame: one call.
		gl.DrawArraysInstanced(webgl.TRIANGLES, 0, 6, frame.Count)
		// [end]
	}
	return built, nil
}
