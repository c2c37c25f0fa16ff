package paths

import (
	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/lab"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

// newAttributesPath is the article's way: a mat4 attribute with divisor 1.
func newAttributesPath(stage *pathStage) (*dataPath, error) {
	gl := stage.gl
	rock := render.NewMesh(gl, "rock", stage.model)
	path, err := stage.newPath(rock, "attributes")
	if err != nil {
		return nil, err
	}
	material, matrices, buffer := path.material, &cpuMatrices{}, newPathBuffer(gl, 1)
	path.limits = []lab.Figure{lab.Counted("pathLocations", gl.GetParameter(webgl.MAX_VERTEX_ATTRIBS))}
	path.prepare, path.memory = buffer.prepare, buffer.bytes

	// [show]
	// Once: a mat4 takes four locations, and each advances per instance.
	gl.BindVertexArray(rock.VertexArray)
	gl.BindBuffer(webgl.ARRAY_BUFFER, buffer.Buffer)
	for column := range 4 {
		gl.EnableVertexAttribArray(3 + column)
		gl.VertexAttribPointer(3+column, 4, webgl.FLOAT, false, 64, 16*column)
		gl.VertexAttribDivisor(3+column, 1)
	}
	// [end]

	path.draw = func(frame *lab.Frame) {
		matrices.startFrame(frame)
		// [show]
		// Every frame: upload what moved, then draw every rock at once.
		if belt.Orbits(frame) {
			gl.BindBuffer(webgl.ARRAY_BUFFER, buffer.Buffer)
			for first := 0; first < frame.Count; first += uploadRocks {
				piece := matrices.piece(first, uploadRocks)
				gl.BufferSubData(webgl.ARRAY_BUFFER, 64*first, webgl.Bytes(piece))
			}
		}
		gl.BindVertexArray(rock.VertexArray)
		for _, part := range rock.Parts {
			material.UsePart(part)
			gl.DrawElementsInstanced(webgl.TRIANGLES, part.Count, rock.IndexType, part.Offset, frame.Count)
		}
		// [end]
	}
	return path, nil
}
