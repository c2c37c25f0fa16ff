// Package calls compares a loop of draws with one instanced draw.
package calls

import (
	_ "embed" // for the source shown beside the picture

	"instancinglab/internal/experiments/quads"
	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

//go:embed calls.go
var source string

// Experiment draws one grid of quads in two ways: a draw each, or one draw for all.
var Experiment = &lab.Experiment{
	ID:       "calls",
	Group:    lab.Basics,
	Settings: []param.Setting{lab.Count(100, 100_000), methodSetting(), lab.Toggle("indices", param.More, param.Rebuild, "off")},
	Shapes:   []any{twoQuads{}},
	Build:    build,
	Code: func(values param.Values) []lab.Excerpt {
		if values.On("indices") {
			return indicesCode()
		}
		method := values.Text("method")
		return append(lab.Examples("calls", method), lab.Excerpts("calls", source, method)...)
	},
}

func build(stage *lab.Stage) (*lab.Drawing, error) {
	if stage.Values.On("indices") {
		return buildWithIndices(stage.GL)
	}
	gl, loop := stage.GL, stage.Values.Text("method") == "loop"
	program, err := quads.NewProgram(gl, "calls.vert", "quad.frag", render.DefineIf(loop, "LOOP")...)
	if err != nil {
		return nil, err
	}
	render.NewQuad(gl, "quad")
	built := &lab.Drawing{Backdrop: func(*lab.Frame) { render.ClearFlat(gl) }}

	if loop {
		offsetUniform := program.Uniform("offset").Counted()
		var list quads.OffsetList
		built.Prepare = list.Prepare
		built.Draw = func(frame *lab.Frame) {
			program.Use(quads.GridOf(frame), frame.Width, frame.Height)
			offsets := list.Offsets[:frame.Count]
			// [show loop]
			// Every frame: two calls for every quad.
			for _, offset := range offsets {
				gl.Uniform2f(offsetUniform, offset.X(), offset.Y())
				gl.DrawArrays(webgl.TRIANGLES, 0, 6)
			}
			// [end]
		}
		return built, nil
	}

	offsets := quads.NewOffsets(gl)
	// [show instanced]
	// Once: all the offsets are in a buffer, read one per instance.
	gl.BindBuffer(webgl.ARRAY_BUFFER, offsets.Buffer)
	gl.EnableVertexAttribArray(2)
	gl.VertexAttribPointer(2, 2, webgl.FLOAT, false, 8, 0)
	gl.VertexAttribDivisor(2, 1)
	// [end]
	built.Prepare = func(frame *lab.Frame, more func() bool) (float64, error) {
		return offsets.Prepare(quads.GridOf(frame), frame.Count, more)
	}
	built.Draw = func(frame *lab.Frame) {
		program.Use(quads.GridOf(frame), frame.Width, frame.Height)
		// [show instanced]
		// Every frame: one call.
		gl.DrawArraysInstanced(webgl.TRIANGLES, 0, 6, frame.Count)
		// [end]
	}
	return built, nil
}
