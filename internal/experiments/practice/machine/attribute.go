package machine

import (
	"instancinglab/internal/experiments/practice/script"
	"instancinglab/webgl"
)

// pointer is nil if the call cannot go on.
func (m *Machine) pointer(location int) *Pointer {
	if location < 0 || location >= script.Locations {
		m.refuse("badLocation", "found", location)
	} else if array := m.boundArray(); array != nil {
		m.changing()
		return &array.Pointers[location]
	}
	return nil
}

// Enable is enableVertexAttribArray, or disableVertexAttribArray.
func (m *Machine) Enable(location int, enabled bool) {
	if pointer := m.pointer(location); pointer != nil {
		pointer.Enabled = enabled
		m.record(func(gl *webgl.Context) {
			if enabled {
				gl.EnableVertexAttribArray(location)
			} else {
				gl.DisableVertexAttribArray(location)
			}
		})
	}
}

// Point is vertexAttribPointer.
func (m *Machine) Point(location, size int, kind webgl.Enum, normalized bool, stride, offset int) {
	pointer, width := m.pointer(location), widthOf(kind)
	switch {
	case pointer == nil:
	case size < 1 || size > 4:
		m.refuse("badSize", "found", size)
	case width == 0:
		m.refuse("badConstant", "place", 3)
	case stride < 0 || offset < 0:
		m.refuse("negative")
	case stride > 255:
		m.refuse("longStride", "found", stride)
	case stride%width != 0 || offset%width != 0:
		m.refuse("misaligned", "stride", stride, "offset", offset, "wanted", width)
	case m.buffer == nil:
		m.refuse("noBuffer")
	default:
		*pointer = Pointer{pointer.Enabled, normalized, m.buffer, kind, size, stride, offset, pointer.Divisor}
		m.record(func(gl *webgl.Context) { gl.VertexAttribPointer(location, size, kind, normalized, stride, offset) })
	}
}

// Divide is vertexAttribDivisor.
func (m *Machine) Divide(location, divisor int) {
	if divisor < 0 {
		m.refuse("negative")
	} else if pointer := m.pointer(location); pointer != nil {
		pointer.Divisor = divisor
		m.record(func(gl *webgl.Context) { gl.VertexAttribDivisor(location, divisor) })
	}
}

// widthOf is the bytes of one component, or 0 for what is not a type.
//
//go:noinline
func widthOf(kind webgl.Enum) int {
	if kind < webgl.BYTE || kind > webgl.FLOAT {
		return 0
	}
	return min(1<<((kind-webgl.BYTE)/2), 4)
}
