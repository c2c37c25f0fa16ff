package paths

import (
	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/lab"
	"instancinglab/internal/render"
	"instancinglab/scene"
	"instancinglab/webgl"
)

// newFeedbackPath has the GPU write the matrices, from 12 bytes per rock that
// never change, and then reads them as the attributes path does.
func newFeedbackPath(stage *pathStage) (*dataPath, error) {
	gl := stage.gl
	rock := render.NewMesh(gl, "rock", stage.model)
	path, err := stage.newPath(rock, "attributes")
	if err != nil {
		return nil, err
	}
	source := render.Source("paths/feedback.vert", "paths/feedback.frag")
	// [show]
	// Once: name the outputs to capture, before the program is linked.
	source.Feedback = []string{"column0", "column1", "column2", "column3"}
	update, err := gl.NewProgram(source)
	// [end]
	if err != nil {
		return nil, err
	}
	ringUniform, tumble := gl.GetUniformLocation(update, "ring"), gl.GetUniformLocation(update, "tumble")
	bandTurns := gl.GetUniformLocation(update, "bandTurns")

	material, matrices := path.material, gl.CreateBuffer("instanceVBO")
	gl.BindBuffer(webgl.ARRAY_BUFFER, matrices)
	for column := range 4 {
		gl.EnableVertexAttribArray(3 + column)
		gl.VertexAttribPointer(3+column, 4, webgl.FLOAT, false, 64, 16*column)
		gl.VertexAttribDivisor(3+column, 1)
	}
	rocks, rockPoints := render.NewArray[scene.Rock](gl, "belt.rocks"), gl.CreateVertexArray("belt.rocks")
	gl.BindVertexArray(rockPoints)
	gl.BindBuffer(webgl.ARRAY_BUFFER, rocks.Buffer)
	for location, kind := range []webgl.Enum{webgl.UNSIGNED_SHORT, webgl.UNSIGNED_BYTE} {
		gl.EnableVertexAttribArray(location)
		gl.VertexAttribPointer(location, 4, kind, false, rocks.Stride(), 8*location)
	}

	var capacity int
	var seed uint32
	path.limits = []lab.Figure{lab.Counted("pathComponents", gl.GetParameter(webgl.MAX_TRANSFORM_FEEDBACK_INTERLEAVED_COMPONENTS))}
	path.memory = func(count int) int { return count * (rocks.Stride() + render.MatrixBytes) }
	path.prepare = func(frame *lab.Frame, more func() bool) (float64, error) {
		ring := belt.Of(frame)
		if ring.Seed != seed {
			seed = ring.Seed
			rocks.Forget()
		}
		if frame.Target > capacity {
			capacity = frame.Target
			gl.BindBuffer(webgl.ARRAY_BUFFER, matrices)
			if err := render.Allocate(gl, webgl.ARRAY_BUFFER, capacity*render.MatrixBytes, webgl.DYNAMIC_COPY); err != nil {
				return 0, err
			}
		}
		return rocks.Fill(frame.Count, more, func(into []scene.Rock, first int) {
			for index := range into {
				into[index] = ring.Rock(first + index)
			}
		})
	}

	path.draw = func(frame *lab.Frame) {
		ring, motion := belt.Of(frame), belt.MotionOf(frame)
		// [show]
		// Every frame: run a shader once for each rock, and keep its outputs.
		gl.UseProgram(update)
		gl.Uniform2f(ringUniform, ring.Radius, ring.Spread)
		gl.Uniform1fv(bandTurns, motion.BandTurns[:])
		gl.Uniform1f(tumble, motion.Tumble)
		gl.BindVertexArray(rockPoints)
		// The draw fails if its output is also bound anywhere else.
		gl.BindBuffer(webgl.ARRAY_BUFFER, webgl.Buffer{})
		gl.BindBufferBase(webgl.TRANSFORM_FEEDBACK_BUFFER, 0, matrices)
		gl.Enable(webgl.RASTERIZER_DISCARD)
		gl.BeginTransformFeedback(webgl.POINTS)
		gl.DrawArrays(webgl.POINTS, 0, frame.Count)
		gl.EndTransformFeedback()
		gl.Disable(webgl.RASTERIZER_DISCARD)
		gl.BindBufferBase(webgl.TRANSFORM_FEEDBACK_BUFFER, 0, webgl.Buffer{})

		// Then read that buffer as a mat4 attribute with divisor 1.
		gl.UseProgram(material.Program)
		gl.BindVertexArray(rock.VertexArray)
		for _, part := range rock.Parts {
			material.UsePart(part)
			gl.DrawElementsInstanced(webgl.TRIANGLES, part.Count, rock.IndexType, part.Offset, frame.Count)
		}
		// [end]
	}
	return path, nil
}
