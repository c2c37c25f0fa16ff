package inspect

import (
	"cmp"
	"instancinglab/webgl"
)

// locations is how many WebGL2 guarantees, and the most that the Lab uses.
const locations = 16

// pointer is one location of a vertex array.
type pointer struct {
	enabled, normalized           bool
	buffer                        *webgl.Object
	kind                          webgl.Enum
	size, stride, offset, divisor int
}

type vertexArray struct {
	label    string
	pointers [locations]pointer
	indices  *webgl.Object
}

// state follows the GL state that decides what a draw fetches, from the calls
// alone.
type state struct {
	arrays               map[*webgl.Object]*vertexArray
	array                *vertexArray
	arrayBuffer, program *webgl.Object
	blending, discarding bool
}

func newState() state {
	s := state{arrays: map[*webgl.Object]*vertexArray{}}
	s.bind(nil)
	return s
}

func (s *state) bind(array *webgl.Object) {
	if s.arrays[array] == nil {
		s.arrays[array] = &vertexArray{label: labelOf(array)}
	}
	s.array = s.arrays[array]
}

func labelOf(object *webgl.Object) string {
	if object == nil {
		return ""
	}
	return object.Label
}

func takesLocation(name string) bool {
	switch name {
	case "enableVertexAttribArray", "disableVertexAttribArray", "vertexAttribPointer", "vertexAttribDivisor":
		return true
	}
	return false
}

func (s *state) apply(call *webgl.Call) {
	args := call.Args
	switch call.Name {
	case "bindVertexArray":
		s.bind(args[0].Object)
	case "useProgram":
		s.program = args[0].Object
	case "bindBuffer":
		switch webgl.Enum(args[0].Number) {
		case webgl.ARRAY_BUFFER:
			s.arrayBuffer = args[1].Object
		case webgl.ELEMENT_ARRAY_BUFFER:
			s.array.indices = args[1].Object
		}
	case "enable", "disable":
		switch webgl.Enum(args[0].Number) {
		case webgl.BLEND:
			s.blending = call.Name == "enable"
		case webgl.RASTERIZER_DISCARD:
			s.discarding = call.Name == "enable"
		}
	default:
		if takesLocation(call.Name) && args[0].Number >= 0 && args[0].Number < locations {
			s.array.pointers[int(args[0].Number)].apply(call, s.arrayBuffer)
		}
	}
}

func (p *pointer) apply(call *webgl.Call, bound *webgl.Object) {
	arg := func(index int) int { return int(call.Args[index].Number) }
	switch call.Name {
	case "vertexAttribDivisor":
		p.divisor = arg(1)
	case "vertexAttribPointer":
		next := *p
		next.buffer, next.size, next.kind, next.normalized = bound, arg(1), webgl.Enum(arg(2)), arg(3) != 0
		next.stride, next.offset = arg(4), arg(5)
		// A call that GL rejects changes nothing.
		if next.legal() {
			*p = next
		}
	default:
		p.enabled = call.Name == "enableVertexAttribArray"
	}
}

// step is the stride, where 0 stands for elements with no gap between them.
func (p *pointer) step() int { return cmp.Or(p.stride, p.size*widthOf(p.kind)) }

func (p *pointer) legal() bool {
	width := widthOf(p.kind)
	return width > 0 && p.size >= 1 && p.size <= 4 &&
		p.stride >= 0 && p.stride <= 255 && p.stride%width == 0 &&
		p.offset >= 0 && p.offset%width == 0 && (p.buffer != nil || p.offset == 0)
}

// widthOf is the size in bytes of one component, or 0 for what is not a type.
func widthOf(kind webgl.Enum) int {
	switch kind {
	case webgl.BYTE, webgl.UNSIGNED_BYTE:
		return 1
	case webgl.SHORT, webgl.UNSIGNED_SHORT:
		return 2
	case webgl.INT, webgl.UNSIGNED_INT, webgl.FLOAT:
		return 4
	}
	return 0
}

func isMultiDraw(call *webgl.Call) bool { return call.Name == "multiDrawElementsInstancedWEBGL" }

// drawCall is any of the four draw calls, or the first of a multi-draw.
type drawCall struct {
	mode             webgl.Enum
	count, instances int
	// first is a vertex, or with an indexKind a byte offset into the indices.
	first     int
	indexKind webgl.Enum
}

func drawOf(call *webgl.Call) drawCall {
	arg := func(index int) int { return int(call.Args[index].Number) }
	if isMultiDraw(call) {
		listed := func(index int) int { return int(littleEndian(call.Args[index].Data[4*arg(index+1):][:4])) }
		return drawCall{webgl.Enum(arg(0)), listed(1), listed(6), listed(4), webgl.Enum(arg(3))}
	}
	draw := drawCall{mode: webgl.Enum(arg(0)), first: arg(1), count: arg(2), instances: 1}
	if call.Name == "drawElements" || call.Name == "drawElementsInstanced" {
		draw.count, draw.indexKind, draw.first = arg(1), webgl.Enum(arg(2)), arg(3)
	}
	if call.Name == "drawArraysInstanced" || call.Name == "drawElementsInstanced" {
		draw.instances = arg(len(call.Args) - 1)
	}
	return draw
}
