package glstate

import (
	"math"

	"instancinglab/webgl"
)

// DrawCall is any of the four draw calls.
type DrawCall struct {
	Mode webgl.Enum
	// First is a vertex or, with an IndexType, a byte offset into the indices.
	First, Count int
	// IndexType is 0 for drawArrays and drawArraysInstanced.
	IndexType webgl.Enum
	Instanced bool
	// Instances is 1 for a draw that is not instanced.
	Instances int
	// BaseVertex is added to each index. RestartIndex, if not nil, is one more index that ends a strip. WebGL has neither.
	BaseVertex   int
	RestartIndex *int
}

// NewDrawCall takes a call by its WebGL name, with a way to read its arguments.
func NewDrawCall(name string, arg func(index int) int) DrawCall {
	call := DrawCall{Mode: webgl.Enum(arg(0)), First: arg(1), Count: arg(2), Instances: 1}
	if name == "drawElements" || name == "drawElementsInstanced" {
		call.Count, call.IndexType, call.First = arg(1), webgl.Enum(arg(2)), arg(3)
	}
	switch name {
	case "drawArraysInstanced":
		call.Instanced, call.Instances = true, arg(3)
	case "drawElementsInstanced":
		call.Instanced, call.Instances = true, arg(4)
	}
	return call
}

// CheckIndexType refuses a type that indices cannot have.
func CheckIndexType(kind webgl.Enum) *Refusal {
	if kind != webgl.UNSIGNED_BYTE && kind != webgl.UNSIGNED_SHORT && kind != webgl.UNSIGNED_INT {
		return refuse("badConstant", "place", 3)
	}
	return nil
}

// Draw is a draw call, with all that its vertex shader could read at that moment.
type Draw struct {
	DrawCall
	Inputs  Inputs
	Sources [Locations]Source
	// Indices are the bytes of the index buffer, if the call uses one.
	Indices []byte
}

// Draw makes a call with the vertex array, whose buffers must have their Data.
func (a *VertexArray) Draw(call DrawCall, inputs Inputs) (*Draw, *Refusal) {
	width := BytesOf(call.IndexType)
	switch {
	case call.First < 0 || call.Count < 0 || call.Instances < 0:
		return nil, refuse("negative")
	case width > 0 && a.Indices == nil:
		return nil, refuse("noIndices", "array", a.Label)
	case width > 0 && (call.First%width != 0 || call.First+call.Count*width > a.Indices.Size):
		return nil, refuse("pastIndices", "array", a.Label, "found", call.Count, "offset", call.First, "length", a.Indices.Size/width)
	}
	draw := &Draw{DrawCall: call, Inputs: inputs}
	for location, pointer := range a.Pointers {
		if draw.Sources[location].Pointer = pointer; pointer.Buffer != nil {
			draw.Sources[location].Data = pointer.Buffer.Data
		}
	}
	if width > 0 {
		draw.Indices = a.Indices.Data
	}
	return draw, nil
}

// Vertex is the gl_VertexID of the draw's nth vertex.
func (d *Draw) Vertex(nth int) int {
	width := BytesOf(d.IndexType)
	if width == 0 {
		return d.First + nth
	}
	return d.BaseVertex + int(Unsigned(d.Indices[d.First+nth*width:][:width]))
}

// VertexRange gives its lowest gl_VertexID, and one more than its highest.
func (d *Draw) VertexRange() (first, end int) {
	if d.IndexType == 0 {
		return d.First, d.First + d.Count
	}
	// The highest index that a type can hold ends a strip, and stands for no vertex.
	highest := 1<<(8*BytesOf(d.IndexType)) - 1
	first = math.MaxInt
	for nth := range d.Count {
		vertex := d.Vertex(nth)
		if index := vertex - d.BaseVertex; index != highest && (d.RestartIndex == nil || index != *d.RestartIndex) {
			first, end = min(first, vertex), max(end, vertex+1)
		}
	}
	return max(min(first, end), 0), end
}
