package lab

import (
	_ "embed" // for the source shown beside the picture

	"instancinglab/internal/param"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

//go:embed asteroids.go
var asteroidsSource string

// asteroids is the article's belt: one mesh, a matrix for each rock, one draw.
var asteroids = &Experiment{
	ID:         "asteroids",
	Settings:   append(withBelt(countSetting(100_000, 1_000_000), loopOrInstanced), shapeSetting),
	Build:      buildAsteroids,
	TakesModel: true,
	Code: func(values param.Values) []Excerpt {
		return excerpts("asteroids", asteroidsSource, values.Text("method"))
	},
}

func buildAsteroids(stage *Stage) (*Scene, error) {
	gl, loop := stage.GL, stage.Values.Text("method") == "loop"
	model, isRock := stage.model()
	built, err := beltScene(stage, model)
	if err != nil {
		return nil, err
	}
	rock := render.NewMesh(gl, "rock", model)
	material, err := render.NewMaterial(gl, rock, isRock, "asteroids.vert", methodDefines(loop)...)
	if err != nil {
		return nil, err
	}

	input := Input{Name: "model", Type: "mat4", Via: ViaAttribute, Location: 3, Divisor: 1, Bytes: matrixBytes}
	if loop {
		input = Input{Name: "model", Type: "mat4", Via: ViaUniform, Bytes: matrixBytes}
		drawRocksOneByOne(gl, built, rock, material)
	} else {
		drawRocksInstanced(gl, built, rock, material)
	}
	built.Report = func(frame *Frame) Report {
		input.Elements = frame.Count
		return Report{Inputs: append(meshInputs(len(model.Vertices)), input), Figures: modelFigures(model)}
	}
	return built, nil
}

func drawRocksInstanced(gl *webgl.Context, built *Scene, rock *render.Mesh, material *render.Material) {
	matrices := &matrixBuffer{Array: render.NewArray[matrix](gl, "belt.matrices")}
	built.Prepare = matrices.prepare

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

	built.Draw = func(frame *Frame) {
		space := frame.space()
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

func drawRocksOneByOne(gl *webgl.Context, built *Scene, rock *render.Mesh, material *render.Material) {
	matrices := &matrixList{}
	built.Prepare = matrices.prepare
	modelUniform := material.Uniform("model").Counted()

	built.Draw = func(frame *Frame) {
		space := frame.space()
		material.Use(&space)
		// [show loop]
		// Every frame: two calls for every rock.
		gl.BindVertexArray(rock.VertexArray)
		for _, part := range rock.Parts {
			material.UsePart(part)
			for index := range frame.Count {
				model := matrices.at(index)
				gl.UniformMatrix4fv(modelUniform, model[:])
				gl.DrawElements(webgl.TRIANGLES, part.Count, rock.IndexType, part.Offset)
			}
		}
		// [end]
	}
}
