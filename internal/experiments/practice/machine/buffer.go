package machine

import (
	"instancinglab/internal/experiments/practice/script"
	"instancinglab/webgl"
)

// BindBuffer is bindBuffer.
func (m *Machine) BindBuffer(target webgl.Enum, buffer *Object) {
	if target != webgl.ARRAY_BUFFER && target != webgl.ELEMENT_ARRAY_BUFFER {
		m.refuse("badConstant", "place", 1)
		return
	}
	if buffer != nil && buffer.target != 0 && buffer.target != target {
		m.refuse("otherTarget", "buffer", buffer.Label)
		return
	}
	if target == webgl.ARRAY_BUFFER {
		m.buffer = buffer
	} else if m.array == nil && buffer == nil {
		return
	} else if array := m.boundArray(); array != nil {
		m.changing()
		array.indices = buffer
	} else {
		return
	}
	if buffer != nil {
		buffer.target = target
	}
	m.record(func(gl *webgl.Context) { gl.BindBuffer(target, webgl.Buffer{Object: buffer.made()}) })
}

// boundBuffer is nil if the call cannot go on.
func (m *Machine) boundBuffer(target webgl.Enum) (buffer *Object) {
	switch {
	case target == webgl.ARRAY_BUFFER:
		buffer = m.buffer
	case target != webgl.ELEMENT_ARRAY_BUFFER:
		m.refuse("badConstant", "place", 1)
	case m.array != nil:
		buffer = m.array.indices
	}
	if buffer == nil {
		m.refuse("noBuffer")
	}
	return buffer
}

// renew gives a buffer new memory of a size, starting with the given bytes.
func (m *Machine) renew(buffer *Object, size int, start []byte) {
	if m.bytes += size; size > MostBufferBytes {
		script.Fail("bufferTooLarge", "found", size, "most", MostBufferBytes>>10)
	} else if m.bytes > MostBytes {
		script.Fail("tooManyBytes", "most", MostBytes>>20)
	}
	m.changing()
	buffer.Data = make([]byte, size)
	copy(buffer.Data, start)
}

// BufferData is bufferData. With no data the buffer holds zeros.
func (m *Machine) BufferData(target webgl.Enum, size int, data []byte, usage webgl.Enum) {
	buffer := m.boundBuffer(target)
	switch {
	case buffer == nil:
	case size < 0:
		m.refuse("negative")
	case usage != webgl.STATIC_DRAW && usage != webgl.DYNAMIC_DRAW && usage != webgl.STREAM_DRAW:
		m.refuse("badUsage")
	default:
		// An earlier bufferSubData may count on the size that the buffer had.
		m.needsRewind = m.needsRewind || size < len(buffer.Began.Data)
		m.renew(buffer, size, data)
		m.Uploaded += len(data)
		if sent := buffer.Data; len(data) > 0 {
			m.record(func(gl *webgl.Context) { gl.BufferData(target, sent, usage) })
		} else {
			m.record(func(gl *webgl.Context) { gl.BufferDataSize(target, size, usage) })
		}
	}
}

// BufferSubData is bufferSubData.
func (m *Machine) BufferSubData(target webgl.Enum, offset int, data []byte) {
	buffer := m.boundBuffer(target)
	switch {
	case buffer == nil:
	case offset < 0 || offset+len(data) > len(buffer.Data):
		m.refuse("pastBuffer", "buffer", buffer.Label, "from", offset, "to", offset+len(data), "length", len(buffer.Data))
	default:
		m.renew(buffer, len(buffer.Data), buffer.Data)
		sent := buffer.Data[offset:][:len(data)]
		m.Uploaded += copy(sent, data)
		m.record(func(gl *webgl.Context) { gl.BufferSubData(target, offset, sent) })
	}
}
