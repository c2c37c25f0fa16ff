package glstate

import "instancinglab/webgl"

// Buffer is a buffer object.
type Buffer struct {
	Label string
	// Handle is the browser's object, where the buffer is followed in a real context.
	Handle *webgl.Object
	// Size is in bytes.
	Size int
	// Data is nil where only the GPU has the bytes. It is replaced and never written to,
	// so a copy of the slice keeps a moment.
	Data []byte

	target webgl.Enum
}

// Name is the buffer's label, or "" for nil.
func (b *Buffer) Name() string {
	if b == nil {
		return ""
	}
	return b.Label
}

// CheckTarget refuses a target that no vertex array reads from.
func CheckTarget(target webgl.Enum) *Refusal {
	if target != webgl.ARRAY_BUFFER && target != webgl.ELEMENT_ARRAY_BUFFER {
		return refuse("badConstant", "place", 1)
	}
	return nil
}

// Bind says that the buffer, which may be nil, is bound to a target. In WebGL a buffer holds either
// indices or vertices for all its life.
func (b *Buffer) Bind(target webgl.Enum) *Refusal {
	if refusal := CheckTarget(target); refusal != nil || b == nil {
		return refusal
	}
	if b.target != 0 && b.target != target {
		return refuse("otherTarget", "buffer", b.Label)
	}
	b.target = target
	return nil
}

// CheckBufferData says whether GL takes that call.
func CheckBufferData(size int, usage webgl.Enum) *Refusal {
	switch {
	case size < 0:
		return refuse("negative")
	case usage != webgl.STATIC_DRAW && usage != webgl.DYNAMIC_DRAW && usage != webgl.STREAM_DRAW:
		return refuse("badUsage")
	}
	return nil
}

// CheckBufferSubData says whether GL takes that call.
func (b *Buffer) CheckBufferSubData(offset, size int) *Refusal {
	if offset < 0 || offset+size > b.Size {
		return refuse("pastBuffer", "buffer", b.Label, "from", offset, "to", offset+size, "length", b.Size)
	}
	return nil
}
