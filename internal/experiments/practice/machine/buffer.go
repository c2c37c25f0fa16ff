package machine

import (
	"instancinglab/internal/experiments/practice/script"
	"instancinglab/internal/glstate"
	"instancinglab/webgl"
)

// BindBuffer is bindBuffer.
func (m *Machine) BindBuffer(target webgl.Enum, buffer *Object) {
	if !m.accepts(buffer.asBuffer().Bind(target)) {
		return
	}
	if target == webgl.ARRAY_BUFFER {
		m.buffer = buffer
	} else if m.array == nil && buffer == nil {
		return
	} else if array := m.boundArray(); array != nil {
		m.changing()
		array.vertexArray.Indices = buffer.asBuffer()
	} else {
		return
	}
	m.record(func(gl *webgl.Context) { gl.BindBuffer(target, webgl.Buffer{Object: buffer.made()}) })
}

// boundBuffer is nil if the call cannot go on.
func (m *Machine) boundBuffer(target webgl.Enum) (buffer *glstate.Buffer) {
	switch {
	case !m.accepts(glstate.CheckTarget(target)):
	case target == webgl.ARRAY_BUFFER:
		buffer = m.buffer.asBuffer()
	case m.array != nil:
		buffer = m.array.vertexArray.Indices
	}
	if buffer == nil {
		m.refuse("noBuffer")
	}
	return buffer
}

// renew gives a buffer new memory of a size, starting with the given bytes.
func (m *Machine) renew(buffer *glstate.Buffer, size int, start []byte) {
	if m.bytes += size; size > MostBufferBytes {
		script.Fail("bufferTooLarge", "found", size, "most", MostBufferBytes>>10)
	} else if m.bytes > MostBytes {
		script.Fail("tooManyBytes", "most", MostBytes>>20)
	}
	m.changing()
	if buffer == m.buffer.asBuffer() {
		m.Filled = append(m.Filled, buffer)
	}
	buffer.Size, buffer.Data = size, make([]byte, size)
	copy(buffer.Data, start)
}

// BufferData is bufferData. With no data the buffer holds zeros.
func (m *Machine) BufferData(target webgl.Enum, size int, data []byte, usage webgl.Enum) {
	buffer := m.boundBuffer(target)
	if buffer == nil || !m.accepts(glstate.CheckBufferData(size, usage)) {
		return
	}
	// An earlier bufferSubData may count on the size that the buffer had.
	m.needsRewind = m.needsRewind || size < len(m.DataAtBegin(buffer))
	m.renew(buffer, size, data)
	m.Uploaded += len(data)
	if sent := buffer.Data; len(data) > 0 {
		m.record(func(gl *webgl.Context) { gl.BufferData(target, sent, usage) })
	} else {
		m.record(func(gl *webgl.Context) { gl.BufferDataSize(target, size, usage) })
	}
}

// BufferSubData is bufferSubData.
func (m *Machine) BufferSubData(target webgl.Enum, offset int, data []byte) {
	buffer := m.boundBuffer(target)
	if buffer == nil || !m.accepts(buffer.CheckBufferSubData(offset, len(data))) {
		return
	}
	m.renew(buffer, buffer.Size, buffer.Data)
	sent := buffer.Data[offset:][:len(data)]
	m.Uploaded += copy(sent, data)
	m.record(func(gl *webgl.Context) { gl.BufferSubData(target, offset, sent) })
}

// DataAtBegin is what a buffer held when the reader's code began.
func (m *Machine) DataAtBegin(buffer *glstate.Buffer) []byte {
	return m.objectOf(buffer).began.buffer.Data
}

// IsOwn reports whether the reader's code made a buffer, which may have the name of one of the task's.
func (m *Machine) IsOwn(buffer *glstate.Buffer) bool {
	return buffer != nil && m.objectOf(buffer).isOwn
}

// asBuffer is nil for no object.
func (o *Object) asBuffer() *glstate.Buffer {
	if o == nil {
		return nil
	}
	return &o.buffer
}

// objectOf is the reverse.
func (m *Machine) objectOf(buffer *glstate.Buffer) *Object {
	for _, object := range m.objects {
		if &object.buffer == buffer {
			return object
		}
	}
	return nil
}
