package paths

import (
	"instancinglab/internal/lab"
	"instancinglab/webgl"
)

// newLoopPath does without instancing: a uniform and a draw for every rock.
func newLoopPath(stage *pathStage) (*dataPath, error) {
	gl, rock := stage.gl, stage.plainMesh()
	path, err := stage.newPath(rock, "loop")
	if err != nil {
		return nil, err
	}
	material, matrices := path.material, &cpuMatrices{}
	modelUniform := material.Uniform("model").Counted()
	path.batch = 1
	path.limits = []lab.Figure{lab.Counted("pathVectors", gl.GetParameter(webgl.MAX_VERTEX_UNIFORM_VECTORS))}
	path.prepare = matrices.prepare

	path.draw = func(frame *lab.Frame) {
		matrices.startFrame(frame)
		// [show]
		// Every frame: two calls for every rock, whether it moved or not.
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
	return path, nil
}
