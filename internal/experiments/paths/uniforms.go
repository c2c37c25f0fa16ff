package paths

import (
	"instancinglab/internal/lab"
	"instancinglab/webgl"
)

const (
	// The camera and the light take 8 vectors. The rest is for what a driver adds.
	reservedVectors = 16
	// Direct3D reports 4,096, and takes many seconds to compile an array that long.
	mostVectors = 1024
)

// newUniformsPath indexes a uniform array by gl_InstanceID.
func newUniformsPath(stage *pathStage) (*dataPath, error) {
	gl, rock := stage.gl, stage.plainMesh()
	// [show]
	// Once: a mat4 takes four of the shader's uniform vectors.
	vectors := gl.GetParameter(webgl.MAX_VERTEX_UNIFORM_VECTORS)
	batch := max((min(vectors, mostVectors)-reservedVectors)/4, 1)
	// [end]
	path, err := stage.newPath(rock, "uniforms", batchDefine(batch))
	if err != nil {
		return nil, err
	}
	material, matrices := path.material, &cpuMatrices{}
	models, floats := material.Uniform("models").Counted(), make([]float32, 16*batch)
	path.batch, path.limits = batch, []lab.Figure{lab.Counted("pathVectors", vectors)}
	path.prepare = matrices.prepare
	if vectors > mostVectors {
		path.notes = []lab.Note{{Code: "paths.vectorsCapped", Args: lab.Args{"vectors": mostVectors}}}
	}

	path.draw = func(frame *lab.Frame) {
		matrices.startFrame(frame)
		// [show]
		// Every frame: each batch overwrites the last, so all are sent again.
		gl.BindVertexArray(rock.VertexArray)
		for _, part := range rock.Parts {
			material.UsePart(part)
			for first := 0; first < frame.Count; first += batch {
				rocks := min(batch, frame.Count-first)
				for slot := range rocks {
					model := matrices.at(first + slot)
					copy(floats[16*slot:], model[:])
				}
				gl.UniformMatrix4fv(models, floats[:16*rocks])
				gl.DrawElementsInstanced(webgl.TRIANGLES, part.Count, rock.IndexType, part.Offset, rocks)
			}
		}
		// [end]
	}
	return path, nil
}
