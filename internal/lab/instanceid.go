package lab

import (
	_ "embed" // for the source shown beside the picture

	"instancinglab/internal/param"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

//go:embed instanceid.go
var instanceIDSource string

// instanceID tells quads apart with no instance buffer at all.
var instanceID = &Experiment{
	ID: "instanceid",
	Settings: []param.Setting{
		countSetting(100, 100),
		toggle("scale", param.Main, param.Redraw, "on"),
		toggle("labels", param.Main, param.Redraw, "on"),
	},
	Build: buildInstanceID,
	Code:  func(param.Values) []Excerpt { return excerpts("instanceid", instanceIDSource, "") },
}

func buildInstanceID(stage *Stage) (*Scene, error) {
	gl := stage.GL
	program, err := render.NewGridProgram(gl, "instanceid.vert", "instanceid.frag")
	if err != nil {
		return nil, err
	}
	render.NewQuad(gl, "quad")
	columns, count := program.Uniform("columns"), program.Uniform("count")
	scaleByID, labels := program.Uniform("scaleById"), program.Uniform("labels")

	return &Scene{
		Backdrop: func(*Frame) { render.ClearFlat(gl) },
		Draw: func(frame *Frame) {
			grid := frame.grid()
			program.Use(grid, frame.Width, frame.Height)
			gl.Uniform1i(scaleByID, bit(frame.Values.On("scale")))
			gl.Uniform1i(labels, bit(frame.Values.On("labels")))
			// [show]
			// No instance buffer: the shader has only these, and its id.
			gl.Uniform1i(columns, grid.Columns)
			gl.Uniform1i(count, frame.Count)
			gl.DrawArraysInstanced(webgl.TRIANGLES, 0, 6, frame.Count)
			// [end]
		},
		Report: func(frame *Frame) Report {
			id := Input{Name: "gl_InstanceID", Type: "int", Via: ViaBuiltIn, Elements: frame.Count}
			return Report{Inputs: []Input{cornerInput, id}}
		},
	}, nil
}

// bit is a boolean as a uniform takes it.
func bit(on bool) int {
	if on {
		return 1
	}
	return 0
}
