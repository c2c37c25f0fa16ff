// Package glstate is the one model of the GL state that decides what a vertex shader
// is given: buffers, vertex arrays, a shader's inputs, and the calls that GL refuses.
// It makes no GL call.
package glstate

import (
	"cmp"
	"slices"

	"instancinglab/webgl"
)

const (
	// Locations is how many attribute locations WebGL2 guarantees.
	Locations = 16
	// MostStride is WebGL's limit.
	MostStride = 255
)

// Refusal is why GL refuses a call, which then changes nothing. The page has the
// words for each code.
type Refusal struct {
	Code string
	// Args are names and values in turn.
	Args []any
}

func refuse(code string, args ...any) *Refusal { return &Refusal{code, args} }

// Format is what vertexAttribPointer says of the bytes that a location reads.
type Format struct {
	Size           int
	Type           webgl.Enum
	Normalized     bool
	Stride, Offset int
	// Integer is set by vertexAttribIPointer, which leaves integers as they are.
	Integer bool
	// Stays is set for a stride of 0 that was given to OpenGL's glBindVertexBuffer, where it does mean 0.
	Stays bool
}

// Bytes is the size of one element.
func (f *Format) Bytes() int { return f.Size * BytesOf(f.Type) }

// Step is the distance between elements. A stride of 0 means that there is no gap.
func (f *Format) Step() int {
	if f.Stays {
		return 0
	}
	return cmp.Or(f.Stride, f.Bytes())
}

// Pointer is one location of a vertex array.
type Pointer struct {
	Enabled bool
	// Buffer is the one that was bound when the format was set, or nil.
	Buffer *Buffer
	Format
	Divisor int
	// BaseInstance is how many elements a draw of OpenGL 4.2 skips, if there is a divisor.
	BaseInstance int
}

// LacksBuffer reports whether the location is enabled with nothing to read. WebGL then
// refuses every draw, even if the shader does not use the location.
func (p *Pointer) LacksBuffer() bool { return p.Enabled && p.Buffer == nil }

// VertexArray is a vertex array object. A copy of it keeps a moment.
type VertexArray struct {
	Label    string
	Pointers [Locations]Pointer
	Indices  *Buffer
}

// LacksBuffer reports whether GL refuses every draw with it.
func (a *VertexArray) LacksBuffer() bool {
	return slices.ContainsFunc(a.Pointers[:], func(p Pointer) bool { return p.LacksBuffer() })
}

// CheckLocation refuses a location that does not exist.
func CheckLocation(location int) *Refusal {
	if location < 0 || location >= Locations {
		return refuse("badLocation", "found", location)
	}
	return nil
}

// EnableVertexAttribArray is that call, or with false disableVertexAttribArray.
func (a *VertexArray) EnableVertexAttribArray(location int, enabled bool) *Refusal {
	if refusal := CheckLocation(location); refusal != nil {
		return refusal
	}
	a.Pointers[location].Enabled = enabled
	return nil
}

// VertexAttribPointer is that call, made while a buffer, or none, is bound to ARRAY_BUFFER.
func (a *VertexArray) VertexAttribPointer(location int, format Format, bound *Buffer) *Refusal {
	if refusal := cmp.Or(CheckLocation(location), format.check()); refusal != nil {
		return refusal
	}
	if bound == nil && format.Offset != 0 {
		return refuse("noBuffer")
	}
	a.Pointers[location].Format, a.Pointers[location].Buffer = format, bound
	return nil
}

func (f *Format) check() *Refusal {
	switch width := BytesOf(f.Type); {
	case f.Size < 1 || f.Size > 4:
		return refuse("badSize", "found", f.Size)
	case width == 0 || f.Type == webgl.DOUBLE:
		return refuse("badConstant", "place", 3)
	case f.Stride < 0 || f.Offset < 0:
		return refuse("negative")
	case f.Stride > MostStride:
		return refuse("longStride", "found", f.Stride)
	case f.Stride%width != 0 || f.Offset%width != 0:
		return refuse("misaligned", "stride", f.Stride, "offset", f.Offset, "wanted", width)
	}
	return nil
}

// VertexAttribDivisor is that call.
func (a *VertexArray) VertexAttribDivisor(location, divisor int) *Refusal {
	if divisor < 0 {
		return refuse("negative")
	}
	if refusal := CheckLocation(location); refusal != nil {
		return refusal
	}
	a.Pointers[location].Divisor = divisor
	return nil
}
