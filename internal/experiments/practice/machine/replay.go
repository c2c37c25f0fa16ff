package machine

import (
	"slices"

	"instancinglab/internal/experiments/practice/script"
	"instancinglab/webgl"
)

// made is the browser's object, or nil for none.
func (o *Object) made() *webgl.Object {
	if o == nil {
		return nil
	}
	return o.handle
}

// End closes the recording. It works out the calls that put back what a frame
// changes, so that the next frame is the same.
func (m *Machine) End() {
	frame := m.steps
	m.steps = nil
	for _, object := range m.objects {
		began := &object.began
		switch {
		case object.Kind == Uniform && !slices.Equal(object.Values, began.Values):
			m.UseProgram(object.owner)
			m.set(object, object.TypeName, began.Values)
		case !m.needsRewind:
		case object.Kind == Buffer && began.buffer.Size > 0 && string(began.buffer.Data) != string(object.buffer.Data):
			// This target takes a buffer of either kind, and is no part of a vertex array.
			m.record(func(gl *webgl.Context) {
				gl.BindBuffer(webgl.COPY_READ_BUFFER, webgl.Buffer{Object: object.handle})
				gl.BufferData(webgl.COPY_READ_BUFFER, began.buffer.Data, webgl.STATIC_DRAW)
			})
		case object.Kind == Array:
			m.restore(object)
		}
	}
	m.BindVertexArray(m.began.array)
	m.BindBuffer(webgl.ARRAY_BUFFER, m.began.buffer)
	m.UseProgram(m.began.program)
	m.rewind, m.steps = m.steps, frame
}

func (m *Machine) restore(array *Object) {
	m.BindVertexArray(array)
	if began := array.began.vertexArray.Indices; array.vertexArray.Indices != began {
		m.BindBuffer(webgl.ELEMENT_ARRAY_BUFFER, m.objectOf(began))
	}
	for location, began := range array.began.vertexArray.Pointers {
		if began == array.vertexArray.Pointers[location] {
			continue
		}
		m.EnableVertexAttribArray(location, began.Enabled)
		m.VertexAttribDivisor(location, began.Divisor)
		if began.Buffer != nil {
			m.BindBuffer(webgl.ARRAY_BUFFER, m.objectOf(began.Buffer))
			m.VertexAttribPointer(location, began.Format)
		}
	}
}

// Linker gives the program of a vertex shader.
type Linker func(label string, shader *script.Shader) (webgl.Program, error)

// Build makes the objects in the browser, and replays the set-up. The programs stay
// the linker's.
func (m *Machine) Build(gl *webgl.Context, link Linker) error {
	for _, object := range m.objects {
		switch object.Kind {
		case Buffer:
			object.handle = gl.CreateBuffer(object.Label).Object
		case Array:
			object.handle = gl.CreateVertexArray(object.Label).Object
		case Uniform:
			object.location = gl.GetUniformLocation(webgl.Program{Object: object.owner.handle}, object.Label)
		case Program:
			program, err := link(object.Label, object.Shader)
			if err != nil {
				return err
			}
			object.handle = program.Object
		}
	}
	replay(gl, m.setUp)
	return nil
}

// Rewind comes before each Play. What it uploads is not the reader's, and is not counted.
func (m *Machine) Rewind(gl *webgl.Context) {
	uploaded := gl.Counters.UploadedBytes
	replay(gl, m.rewind)
	gl.Counters.UploadedBytes = uploaded
}

// Play makes the reader's calls.
func (m *Machine) Play(gl *webgl.Context) { replay(gl, m.steps) }

// Free deletes the buffers and vertex arrays that Build made.
func (m *Machine) Free(gl *webgl.Context) {
	gl.BindVertexArray(webgl.VertexArray{})
	for _, object := range m.objects {
		if object.Kind != Program {
			gl.Delete(object.handle)
		}
	}
}

func replay(gl *webgl.Context, steps []step) {
	for _, next := range steps {
		next(gl)
	}
}

// Positions plays the frame, and gives the gl_Position of each vertex of a draw with no indices.
// The programs must have been linked to capture that.
func (m *Machine) Positions(gl *webgl.Context, draw *Draw) []float32 {
	m.Rewind(gl)
	replay(gl, m.steps[:draw.step])
	positions := make([]float32, 4*draw.Count*draw.Sent)
	captured := gl.CreateBuffer("positions")
	defer gl.Delete(captured.Object)
	gl.BindBufferBase(webgl.TRANSFORM_FEEDBACK_BUFFER, 0, captured)
	gl.BufferDataSize(webgl.TRANSFORM_FEEDBACK_BUFFER, 4*len(positions), webgl.DYNAMIC_COPY)
	gl.BeginTransformFeedback(webgl.POINTS)
	gl.DrawArraysInstanced(webgl.POINTS, draw.First, draw.Count, draw.Sent)
	gl.EndTransformFeedback()
	gl.GetBufferSubData(webgl.TRANSFORM_FEEDBACK_BUFFER, 0, webgl.Bytes(positions))
	gl.BindBufferBase(webgl.TRANSFORM_FEEDBACK_BUFFER, 0, webgl.Buffer{})
	return positions
}
