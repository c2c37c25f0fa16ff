package machine

import (
	"cmp"

	"instancinglab/internal/diagnose"
	"instancinglab/internal/glstate"
	"instancinglab/webgl"
)

// Draw is a draw call, and the state at that moment.
type Draw struct {
	glstate.Draw
	// Line is 0 for a draw of the Lab's own.
	Line           int
	Program, Array *Object
	// Uniforms are the values of the program's, in their order.
	Uniforms [][]float32
	// Sent is how many of its instances had data, and so reached GL.
	Sent int
	// Shortage says which data ran out, if any did.
	Shortage *diagnose.Finding
	// step is how many of the frame's calls come before it.
	step int
}

// Draw is drawArrays, drawElements or their instanced forms. It draws triangles.
func (m *Machine) Draw(call glstate.DrawCall) {
	m.hasDrawn = true
	array := m.boundArray()
	if array == nil {
		return
	}
	if array.deleted {
		m.Fault = cmp.Or(m.Fault, array.deletion)
		return
	}
	if m.program == nil {
		m.refuse("noProgram")
		return
	}
	call.Mode = webgl.TRIANGLES
	state, refusal := array.vertexArray.Draw(call, m.program.Shader.Inputs)
	if !m.accepts(refusal) {
		return
	}
	if array.vertexArray.LacksBuffer() && array.deletion != nil {
		m.Fault = cmp.Or(m.Fault, array.deletion)
	}
	draw := &Draw{Draw: *state, Line: m.call.Line, Program: m.program, Array: array, step: len(m.steps)}
	for _, uniform := range m.program.Uniforms {
		draw.Uniforms = append(draw.Uniforms, uniform.Values)
	}
	m.Draws = append(m.Draws, draw)
	m.send(draw)
}

// send records as many instances of a draw as its buffers hold.
func (m *Machine) send(draw *Draw) {
	if m.Triangles > MostTriangles {
		return
	}
	call := draw.DrawCall
	if call.Instances, draw.Shortage = diagnose.Shortage(&draw.Draw); call.Instances == 0 {
		// Finding that out was work too.
		m.Triangles += min(draw.Count, len(draw.Indices)) / 3
		return
	}
	if m.Triangles += (call.Count + 2) / 3 * call.Instances; m.Triangles <= MostTriangles && call.Count > 0 {
		draw.Sent = call.Instances
		m.record(func(gl *webgl.Context) { sendDraw(gl, call) })
	}
}

func sendDraw(gl *webgl.Context, call glstate.DrawCall) {
	switch {
	case call.IndexType == 0 && call.Instanced:
		gl.DrawArraysInstanced(call.Mode, call.First, call.Count, call.Instances)
	case call.IndexType == 0:
		gl.DrawArrays(call.Mode, call.First, call.Count)
	case call.Instanced:
		gl.DrawElementsInstanced(call.Mode, call.Count, call.IndexType, call.First, call.Instances)
	default:
		gl.DrawElements(call.Mode, call.Count, call.IndexType, call.First)
	}
}
