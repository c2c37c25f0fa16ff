package machine

import (
	"instancinglab/internal/glstate"
	"instancinglab/webgl"
)

// changeLocation changes the bound vertex array, and records the call unless GL refuses it.
func (m *Machine) changeLocation(location int, change func(*glstate.VertexArray) *glstate.Refusal, call step) {
	if !m.accepts(glstate.CheckLocation(location)) {
		return
	}
	if array := m.boundArray(); array != nil {
		m.changing()
		if m.accepts(change(&array.vertexArray)) {
			m.record(call)
		}
	}
}

// EnableVertexAttribArray is that call, or with false disableVertexAttribArray.
func (m *Machine) EnableVertexAttribArray(location int, enabled bool) {
	m.changeLocation(location, func(array *glstate.VertexArray) *glstate.Refusal {
		return array.EnableVertexAttribArray(location, enabled)
	}, func(gl *webgl.Context) {
		if enabled {
			gl.EnableVertexAttribArray(location)
		} else {
			gl.DisableVertexAttribArray(location)
		}
	})
}

// VertexAttribPointer is that call.
func (m *Machine) VertexAttribPointer(location int, format glstate.Format) {
	m.changeLocation(location, func(array *glstate.VertexArray) *glstate.Refusal {
		changed := *array
		refusal := changed.VertexAttribPointer(location, format, m.buffer.asBuffer())
		switch {
		case refusal != nil:
			return refusal
		case m.buffer == nil:
			// GL takes this at an offset of 0, but then refuses the draw, far from the cause.
			return &glstate.Refusal{Code: "noBuffer"}
		}
		*array = changed
		return nil
	}, func(gl *webgl.Context) {
		gl.VertexAttribPointer(location, format.Size, format.Type, format.Normalized, format.Stride, format.Offset)
	})
}

// VertexAttribDivisor is that call.
func (m *Machine) VertexAttribDivisor(location, divisor int) {
	m.changeLocation(location, func(array *glstate.VertexArray) *glstate.Refusal {
		return array.VertexAttribDivisor(location, divisor)
	}, func(gl *webgl.Context) { gl.VertexAttribDivisor(location, divisor) })
}
