// Package asteroids is the article's belt, drawn plainly.
package asteroids

import (
	_ "embed" // for the source shown beside the picture

	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

//go:embed asteroids.go
var source string

// Experiment is the article's belt: one mesh, a matrix for each rock, one draw.
var Experiment = &lab.Experiment{
	ID:         "asteroids",
	Group:      lab.Basics,
	Settings:   append(belt.Settings(param.More, lab.Count(100_000, 1_000_000), lab.Method("instanced", "loop")), belt.Shape),
	Build:      build,
	TakesModel: true,
	Code: func(values param.Values) []lab.Excerpt {
		method := values.Text("method")
		examples := append(lab.Examples("asteroids"), lab.Example("three.html").Folded())
		if method == "loop" {
			examples = lab.Examples("loop")
		}
		return append(examples, lab.Excerpts("asteroids", source, method)...)
	},
}

func build(stage *lab.Stage) (*lab.Drawing, error) {
	gl, loop := stage.GL, stage.Values.Text("method") == "loop"
	model, isRock := belt.ModelOf(stage)
	built, err := belt.NewDrawing(stage, model)
	if err != nil {
		return nil, err
	}
	rock := render.NewMesh(gl, "rock", model)
	material, err := render.NewMaterial(gl, rock, isRock, "asteroids.vert", render.DefineIf(loop, "LOOP")...)
	if err != nil {
		return nil, err
	}

	if loop {
		drawRocksOneByOne(gl, built, rock, material)
	} else {
		drawRocksInstanced(gl, built, rock, material)
	}
	built.Describe = func(*lab.Frame) lab.Description { return lab.Description{Figures: belt.ModelFigures(model)} }
	return built, nil
}

func drawRocksInstanced(gl *webgl.Context, built *lab.Drawing, rock *render.Mesh, material *render.Material) {
	matrices := belt.NewMatrixBuffer(gl)
	built.Prepare = matrices.Prepare

	// [show instanced]
	// Once. A pointer remembers the buffer that is bound when it is set,
	// so the instance buffer has to be bound first.
	gl.BindVertexArray(rock.VertexArray)
	gl.BindBuffer(webgl.ARRAY_BUFFER, matrices.Buffer)
	// A location holds four floats at most, so a mat4 takes four: 3 to 6.
	for column := range 4 {
		gl.EnableVertexAttribArray(3 + column)
		gl.VertexAttribPointer(3+column, 4, webgl.FLOAT, false, 64, 16*column)
		gl.VertexAttribDivisor(3+column, 1) // advance once per instance
	}
	// [end]

	built.Draw = func(frame *lab.Frame) {
		space := belt.SpaceOf(frame)
		material.Use(&space)
		// [show instanced]
		// Every frame: one draw for each sub-mesh. The rock has just one.
		gl.BindVertexArray(rock.VertexArray)
		for _, part := range rock.Parts {
			material.UsePart(part)
			gl.DrawElementsInstanced(webgl.TRIANGLES, part.Count, rock.IndexType, part.Offset, frame.Count)
		}
		// [end]
	}
}

func drawRocksOneByOne(gl *webgl.Context, built *lab.Drawing, rock *render.Mesh, material *render.Material) {
	matrices := &belt.MatrixList{}
	built.Prepare = matrices.Prepare
	modelUniform := material.Uniform("model").Counted()

	built.Draw = func(frame *lab.Frame) {
		space := belt.SpaceOf(frame)
		material.Use(&space)
		// [show loop]
		// Every frame: two calls for every rock.
		gl.BindVertexArray(rock.VertexArray)
		for _, part := range rock.Parts {
			material.UsePart(part)
			for index := range frame.Count {
				model := matrices.At(index)
				gl.UniformMatrix4fv(modelUniform, model[:])
				gl.DrawElements(webgl.TRIANGLES, part.Count, rock.IndexType, part.Offset)
			}
		}
		// [end]
	}
}
