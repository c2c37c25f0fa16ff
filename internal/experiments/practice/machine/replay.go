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
		began := &object.Began
		switch {
		case object.Kind == Uniform && !slices.Equal(object.Values, began.Values):
			m.Use(object.owner)
			m.set(object, object.typeName, began.Values)
		case !m.needsRewind:
		case object.Kind == Buffer && len(began.Data) > 0 && string(began.Data) != string(object.Data):
			// This target takes a buffer of either kind, and is no part of a vertex array.
			m.record(func(gl *webgl.Context) {
				gl.BindBuffer(webgl.COPY_READ_BUFFER, webgl.Buffer{Object: object.handle})
				gl.BufferData(webgl.COPY_READ_BUFFER, began.Data, webgl.STATIC_DRAW)
			})
		case object.Kind == Array:
			m.restore(object)
		}
	}
	m.BindArray(m.began.array)
	m.BindBuffer(webgl.ARRAY_BUFFER, m.began.buffer)
	m.Use(m.began.program)
	m.rewind, m.steps = m.steps, frame
}

func (m *Machine) restore(array *Object) {
	m.BindArray(array)
	if array.indices != array.Began.indices {
		m.BindBuffer(webgl.ELEMENT_ARRAY_BUFFER, array.Began.indices)
	}
	for location, began := range array.Began.Pointers {
		if began == array.Pointers[location] {
			continue
		}
		m.Enable(location, began.Enabled)
		m.Divide(location, began.Divisor)
		if began.Buffer != nil {
			m.BindBuffer(webgl.ARRAY_BUFFER, began.Buffer)
			m.Point(location, began.Size, began.Type, began.Normalized, began.Stride, began.Offset)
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

//go:noinline
func replay(gl *webgl.Context, steps []step) {
	for _, next := range steps {
		next(gl)
	}
}
