package paths

import (
	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/lab"
	"instancinglab/webgl"
)

// mostBlockBytes caps the block. Some phones report 128 MiB, and fail on it.
const mostBlockBytes = 64 << 10

// newUBOPath slides a uniform block along one buffer of matrices.
func newUBOPath(stage *pathStage) (*dataPath, error) {
	gl, rock := stage.gl, stage.plainMesh()
	// [show]
	// Once: a batch fills the block, and the next starts at an aligned offset.
	blockBytes := gl.GetParameter(webgl.MAX_UNIFORM_BLOCK_SIZE)
	alignment := max(gl.GetParameter(webgl.UNIFORM_BUFFER_OFFSET_ALIGNMENT), 1)
	batch := max(min(blockBytes, mostBlockBytes)/64, 1)
	for batch > 1 && 64*batch%alignment != 0 {
		batch--
	}
	// [end]
	path, err := stage.newPath(rock, "ubo", batchDefine(batch))
	if err != nil {
		return nil, err
	}
	material, matrices, buffer := path.material, &cpuMatrices{}, newPathBuffer(gl, batch)
	// [show]
	gl.UniformBlockBinding(material.Program, "Rocks", 0)
	// [end]
	path.batch, path.limits = batch, []lab.Figure{lab.Counted("pathBlock", blockBytes), lab.Counted("pathAlignment", alignment)}
	path.prepare, path.memory = buffer.prepare, buffer.bytes
	if blockBytes > mostBlockBytes {
		path.notes = []lab.Note{{Code: "paths.blockCapped", Args: lab.Args{"bytes": mostBlockBytes}}}
	}

	path.draw = func(frame *lab.Frame) {
		matrices.startFrame(frame)
		// [show]
		// Every frame: upload what moved, then bind and draw each batch.
		if belt.Orbits(frame) {
			gl.BindBuffer(webgl.UNIFORM_BUFFER, buffer.Buffer)
			for first := 0; first < frame.Count; first += uploadRocks {
				piece := matrices.piece(first, uploadRocks)
				gl.BufferSubData(webgl.UNIFORM_BUFFER, 64*first, webgl.Bytes(piece))
			}
		}
		gl.BindVertexArray(rock.VertexArray)
		for _, part := range rock.Parts {
			material.UsePart(part)
			for first := 0; first < frame.Count; first += batch {
				// The range must cover the whole block, even for a short last batch.
				gl.BindBufferRange(webgl.UNIFORM_BUFFER, 0, buffer.Buffer, 64*first, 64*batch)
				rocks := min(batch, frame.Count-first)
				gl.DrawElementsInstanced(webgl.TRIANGLES, part.Count, rock.IndexType, part.Offset, rocks)
			}
		}
		// [end]
	}
	return path, nil
}
