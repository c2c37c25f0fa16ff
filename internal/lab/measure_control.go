package lab

import "instancinglab/webgl"

// LoopControl is the inner loop of the loop path, written in JavaScript. It draws
// with the program, mesh and state that Go has set up, so the two loops differ
// in nothing but their language.
type LoopControl interface {
	// Begin finds the uniform "model" in the program in use.
	Begin()
	// Keep stores matrices, as those of the rocks from first on.
	Keep(first int, matrices []byte)
	// Draw sets the uniform and calls drawElements for each rock, and returns how
	// many draws it made.
	Draw(rocks, indices int, indexType webgl.Enum, offset int) (draws int)
}

func newControlPath(stage *pathStage, control LoopControl) (*dataPath, error) {
	gl, rock := stage.gl, stage.plainMesh()
	path, err := stage.newPath(rock, "loop", Input{})
	if err != nil {
		return nil, err
	}
	gl.UseProgram(path.material.Program)
	control.Begin()

	matrices, fill := &cpuMatrices{}, &restingFill{}
	path.prepare = func(frame *Frame, more func() bool) (float64, error) {
		matrices.startFrame(frame)
		return fill.upTo(frame, frame.Count, more, func(first int) int {
			piece := matrices.piece(first, uploadRocks)
			control.Keep(first, webgl.Bytes(piece))
			return first + len(piece)
		}), nil
	}
	path.draw = func(frame *Frame) {
		gl.BindVertexArray(rock.VertexArray)
		for _, part := range rock.Parts {
			path.material.UsePart(part)
			gl.Counters.DrawCalls += control.Draw(frame.Count, part.Count, rock.IndexType, part.Offset)
		}
	}
	return path, nil
}
