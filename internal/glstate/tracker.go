package glstate

import "instancinglab/webgl"

// Tracker keeps the state of a real context, from its calls alone. Its buffers have
// a Size and no Data.
type Tracker struct {
	// Array is the bound vertex array.
	Array *VertexArray
	// ArrayBuffer is the one that a pointer call would take.
	ArrayBuffer *Buffer
	Program     *webgl.Object
	// Discarding is set while draws only feed a buffer.
	Blending, Discarding bool

	arrays  map[*webgl.Object]*VertexArray
	buffers map[*webgl.Object]*Buffer
}

// NewTracker starts on a context that has just been reset.
func NewTracker() Tracker {
	f := Tracker{arrays: map[*webgl.Object]*VertexArray{}, buffers: map[*webgl.Object]*Buffer{}}
	f.bindVertexArray(nil)
	return f
}

// TakesLocation reports whether a call's first argument is an attribute location.
func TakesLocation(name string) bool {
	switch name {
	case "enableVertexAttribArray", "disableVertexAttribArray", "vertexAttribPointer", "vertexAttribDivisor":
		return true
	}
	return false
}

// Follow takes every call. One that sets a location and that GL refuses changes nothing, and gives the reason.
func (f *Tracker) Follow(call *webgl.Call) *Refusal {
	args := call.Args
	arg := func(index int) int { return int(args[index].Number) }
	switch call.Name {
	case "bindVertexArray":
		f.bindVertexArray(args[0].Object)
	case "useProgram":
		f.Program = args[0].Object
	case "bindBuffer":
		if binding := f.binding(webgl.Enum(arg(0))); binding != nil {
			*binding = f.bufferOf(args[1].Object)
		}
	case "bufferData":
		if binding := f.binding(webgl.Enum(arg(0))); binding != nil && *binding != nil {
			(*binding).Size = arg(1) + len(args[1].Data)
		}
	case "deleteBuffer":
		delete(f.buffers, args[0].Object)
	case "deleteVertexArray":
		delete(f.arrays, args[0].Object)
	case "enable", "disable":
		switch webgl.Enum(arg(0)) {
		case webgl.BLEND:
			f.Blending = call.Name == "enable"
		case webgl.RASTERIZER_DISCARD:
			f.Discarding = call.Name == "enable"
		}
	case "enableVertexAttribArray", "disableVertexAttribArray":
		return f.Array.EnableVertexAttribArray(arg(0), call.Name == "enableVertexAttribArray")
	case "vertexAttribPointer":
		format := Format{Size: arg(1), Type: webgl.Enum(arg(2)), Normalized: arg(3) != 0, Stride: arg(4), Offset: arg(5)}
		return f.Array.VertexAttribPointer(arg(0), format, f.ArrayBuffer)
	case "vertexAttribDivisor":
		return f.Array.VertexAttribDivisor(arg(0), arg(1))
	}
	return nil
}

func (f *Tracker) bindVertexArray(handle *webgl.Object) {
	if f.arrays[handle] == nil {
		f.arrays[handle] = &VertexArray{Label: handle.Name()}
	}
	f.Array = f.arrays[handle]
}

// binding is nil for a target that no vertex array reads from.
func (f *Tracker) binding(target webgl.Enum) **Buffer {
	switch target {
	case webgl.ARRAY_BUFFER:
		return &f.ArrayBuffer
	case webgl.ELEMENT_ARRAY_BUFFER:
		return &f.Array.Indices
	}
	return nil
}

func (f *Tracker) bufferOf(handle *webgl.Object) *Buffer {
	if handle != nil && f.buffers[handle] == nil {
		f.buffers[handle] = &Buffer{Label: handle.Label, Handle: handle}
	}
	return f.buffers[handle]
}

// IsMultiDraw reports whether a call makes several draws.
func IsMultiDraw(call *webgl.Call) bool { return call.Name == "multiDrawElementsInstancedWEBGL" }

// DrawCallOf reads a draw, or the first of a multi-draw.
func DrawCallOf(call *webgl.Call) DrawCall {
	arg := func(index int) int { return int(call.Args[index].Number) }
	if !IsMultiDraw(call) {
		return NewDrawCall(call.Name, arg)
	}
	return DrawCall{
		Mode: webgl.Enum(arg(0)), First: listed(call, 4, 0), Count: listed(call, 1, 0), IndexType: webgl.Enum(arg(3)),
		Instanced: true, Instances: listed(call, 6, 0),
	}
}

// VerticesOf is how many vertices a draw has over all its instances, or a multi-draw over all its draws.
func VerticesOf(call *webgl.Call) (vertices int) {
	if !IsMultiDraw(call) {
		draw := DrawCallOf(call)
		return draw.Count * draw.Instances
	}
	for nth := range int(call.Args[8].Number) {
		vertices += listed(call, 1, nth) * listed(call, 6, nth)
	}
	return vertices
}

// listed is an item of one of a multi-draw's lists. The list's offset is the next argument.
func listed(call *webgl.Call, argument, nth int) int {
	return int(Unsigned(call.Args[argument].Data[4*(int(call.Args[argument+1].Number)+nth):][:4]))
}
