// Package instanceid shows what a shader can do with gl_InstanceID alone.
package instanceid

import (
	_ "embed" // for the source shown beside the picture

	"instancinglab/internal/experiments/quads"
	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

//go:embed instanceid.go
var source string

// Experiment tells quads apart with no instance buffer at all.
var Experiment = &lab.Experiment{
	ID:    "instanceid",
	Group: lab.Basics,
	Settings: []param.Setting{
		lab.Count(100, 100),
		{Key: "apart", Kind: param.Number, Default: "1", Max: 1, Step: 0.01, Place: param.Main},
		lab.Toggle("scale", param.Main, param.Redraw, "on"),
		lab.Toggle("labels", param.Main, param.Redraw, "on"),
	},
	Build: build,
	Code: func(param.Values) []lab.Excerpt {
		return append(lab.Examples("instanceid"), lab.Excerpts("instanceid", source)...)
	},
}

func build(stage *lab.Stage) (*lab.Drawing, error) {
	gl := stage.GL
	program, err := quads.NewProgram(gl, "instanceid.vert", "instanceid.frag")
	if err != nil {
		return nil, err
	}
	render.NewQuad(gl, "quad")
	columns, count := program.Uniform("columns"), program.Uniform("count")
	scaleByID, labels := program.Uniform("scaleById"), program.Uniform("labels")
	apart := program.Uniform("apart")

	return &lab.Drawing{
		Backdrop: func(*lab.Frame) { render.ClearFlat(gl) },
		Draw: func(frame *lab.Frame) {
			grid := quads.GridOf(frame)
			program.Use(grid, frame.Width, frame.Height)
			gl.Uniform1i(scaleByID, render.Bit(frame.Values.On("scale")))
			gl.Uniform1f(apart, frame.Values.Float("apart"))
			gl.Uniform1i(labels, render.Bit(frame.Values.On("labels")))
			// [show]
			// No instance buffer: the shader has only these, and its id.
			gl.Uniform1i(columns, grid.Columns)
			gl.Uniform1i(count, frame.Count)
			gl.DrawArraysInstanced(webgl.TRIANGLES, 0, 6, frame.Count)
			// [end]
		},
	}, nil
}
