package glstate

import (
	"encoding/binary"
	"math"

	"instancinglab/webgl"
)

// BytesOf is the size of one component or index, or 0 for what is not a type. The four
// components of a packed type share four bytes.
func BytesOf(kind webgl.Enum) int {
	switch kind {
	case webgl.BYTE, webgl.UNSIGNED_BYTE, webgl.INT_2_10_10_10_REV, webgl.UNSIGNED_INT_2_10_10_10_REV:
		return 1
	case webgl.SHORT, webgl.UNSIGNED_SHORT, webgl.HALF_FLOAT:
		return 2
	case webgl.INT, webgl.UNSIGNED_INT, webgl.FLOAT:
		return 4
	case webgl.DOUBLE:
		return 8
	}
	return 0
}

// Element is the one that a vertex of an instance reads.
func (p *Pointer) Element(vertex, instance int) int {
	if p.Divisor > 0 {
		return p.BaseInstance + instance/p.Divisor
	}
	return vertex
}

// ElementsRead is how many a draw needs, whose vertices are numbered below vertices.
func (p *Pointer) ElementsRead(vertices, instances int) int {
	if p.Divisor > 0 {
		return p.BaseInstance + (instances+p.Divisor-1)/p.Divisor
	}
	return vertices
}

// ElementsIn is how many lie wholly within a buffer of so many bytes.
func (f *Format) ElementsIn(bytes int) int {
	spare := bytes - f.Offset - f.Bytes()
	switch {
	case spare < 0 || f.Bytes() == 0:
		return 0
	case f.Stays:
		return math.MaxInt32
	}
	return spare/f.Step() + 1
}

// Range gives an element's bytes, from start up to end.
func (f *Format) Range(element int) (start, end int) {
	start = f.Offset + element*f.Step()
	return start, start + f.Bytes()
}

// Component is one of an element's, as the shader receives it.
func (f *Format) Component(element []byte, index int) float64 {
	width := BytesOf(f.Type)
	bytes := element[index*width:][:width]
	bits, length := Unsigned(bytes), 8*width
	switch f.Type {
	case webgl.FLOAT:
		return float64(math.Float32frombits(bits))
	case webgl.DOUBLE:
		return math.Float64frombits(binary.LittleEndian.Uint64(bytes))
	case webgl.HALF_FLOAT:
		return halfFloat(bits)
	case webgl.INT_2_10_10_10_REV, webgl.UNSIGNED_INT_2_10_10_10_REV:
		length = min(10, 32-10*index)
		bits = Unsigned(element[:4]) >> (10 * index) & (1<<length - 1)
	}
	value, limit := float64(bits), float64(uint64(1)<<length)
	if f.Type == webgl.BYTE || f.Type == webgl.SHORT || f.Type == webgl.INT || f.Type == webgl.INT_2_10_10_10_REV {
		limit /= 2
		if value >= limit {
			value -= 2 * limit
		}
	}
	if f.Normalized {
		return max(value/(limit-1), -1)
	}
	return value
}

// halfFloat moves the 16 bits to their places in a float32, and then corrects the exponent's bias.
func halfFloat(bits uint32) float64 {
	const exponent = 0x7C00
	widened := bits&0x8000<<16 | bits&0x7FFF<<13
	if bits&exponent == exponent {
		return float64(math.Float32frombits(widened | 0x7F800000))
	}
	return math.Ldexp(float64(math.Float32frombits(widened)), 127-15)
}

// Unsigned reads a little-endian integer of up to four bytes, such as an index.
func Unsigned(data []byte) (number uint32) {
	for place, value := range data {
		number |= uint32(value) << (8 * place)
	}
	return number
}

// Source is a location, with what its buffer held at a draw.
type Source struct {
	Pointer
	Data []byte
}

// Elements is how many its buffer holds.
func (s *Source) Elements() int { return s.ElementsIn(len(s.Data)) }

// Fetch is what a vertex of an instance reads. Components that the location does not
// supply are those of (0, 0, 0, 1).
func (s *Source) Fetch(vertex, instance int) [4]float32 {
	values := [4]float32{3: 1}
	if element := s.Element(vertex, instance); s.Enabled && element < s.Elements() {
		start, end := s.Range(element)
		for index := range s.Size {
			values[index] = float32(s.Component(s.Data[start:end], index))
		}
	}
	return values
}
