package render

import (
	"errors"
	"unsafe"

	"instancinglab/webgl"
)

// ErrOutOfMemory means that the device refused an allocation. The player
// answers it with a smaller count.
var ErrOutOfMemory = errors.New("out of GPU memory")

// Matrix is an mgl32.Mat4 without its methods. As a type argument or in an
// interface, Mat4 links its String method and with it fmt: 100 KB to download.
type Matrix = [16]float32

// MatrixBytes is the size of a mat4: sixteen floats.
const MatrixBytes = 64

// pieceBytes is how much of a large buffer one call uploads. It bounds the staging memory
// on both sides, which never shrinks.
const pieceBytes = 1 << 18

// quickBytes is the most that a browser clears in about ten milliseconds.
const quickBytes = 8 << 20

// Allocate sizes the buffer bound to target, and checks that it worked.
func Allocate(gl *webgl.Context, target webgl.Enum, size int, usage webgl.Enum) error {
	gl.BufferDataSize(target, size, usage)
	return checkAllocation(gl, target, size)
}

func checkAllocation(gl *webgl.Context, target webgl.Enum, size int) error {
	if gl.GetError() == webgl.OUT_OF_MEMORY || gl.GetBufferParameter(target, webgl.BUFFER_SIZE) != size {
		return ErrOutOfMemory
	}
	return nil
}

// NewBuffer makes a static buffer of the values and leaves it bound.
func NewBuffer[T any](gl *webgl.Context, target webgl.Enum, label string, values []T) webgl.Buffer {
	buffer := gl.CreateBuffer(label)
	gl.BindBuffer(target, buffer)
	data := webgl.Bytes(values)
	if len(data) <= 4*pieceBytes {
		gl.BufferData(target, data, webgl.STATIC_DRAW)
		return buffer
	}
	gl.BufferDataSize(target, len(data), webgl.STATIC_DRAW)
	for offset := 0; offset < len(data); offset += pieceBytes {
		gl.BufferSubData(target, offset, data[offset:min(offset+pieceBytes, len(data))])
	}
	return buffer
}

// Array is a GPU buffer of generated elements. It is filled a piece at a time,
// so the page stays responsive and the CPU never holds the whole of it.
type Array[T any] struct {
	Buffer webgl.Buffer

	gl               *webgl.Context
	capacity, filled int
	piece            []T
	// unchecked is set from an allocation until it is known to have worked.
	unchecked bool
	cleared   webgl.Sync
}

// NewArray makes an empty array.
func NewArray[T any](gl *webgl.Context, label string) *Array[T] {
	array := &Array[T]{Buffer: gl.CreateBuffer(label), gl: gl}
	array.piece = make([]T, pieceBytes/array.Stride())
	return array
}

// Stride is an element's size in bytes.
func (*Array[T]) Stride() int {
	var element T
	return int(unsafe.Sizeof(element))
}

// Bytes is the GPU memory that the array holds, which may be more than it needs.
func (a *Array[T]) Bytes() int { return a.capacity * a.Stride() }

// Forget marks every element as stale.
func (a *Array[T]) Forget() { a.filled = 0 }

// Reserve makes room for count elements and keeps those already there. The
// buffer stays the same object, so attribute pointers into it stay valid.
//
// The browser clears a new buffer, and asking whether it worked waits for that.
// So a large or copied one is not ready until a later call, and the page runs meanwhile.
func (a *Array[T]) Reserve(count int) (ready bool, err error) {
	gl := a.gl
	if count > a.capacity && !a.unchecked {
		a.grow(count)
	}
	if !a.unchecked {
		return true, nil
	}
	if a.cleared.Object != nil && !gl.Signaled(a.cleared) {
		return false, nil
	}
	gl.Delete(a.cleared.Object)
	a.unchecked, a.cleared = false, webgl.Sync{}
	gl.BindBuffer(webgl.ARRAY_BUFFER, a.Buffer)
	if err := checkAllocation(gl, webgl.ARRAY_BUFFER, a.Bytes()); err != nil {
		a.capacity, a.filled = 0, 0
		return false, err
	}
	return count <= a.capacity, nil
}

func (a *Array[T]) grow(count int) {
	gl, kept := a.gl, a.filled*a.Stride()
	a.capacity, a.unchecked = count, true
	gl.BindBuffer(webgl.ARRAY_BUFFER, a.Buffer)
	if kept == 0 {
		gl.BufferDataSize(webgl.ARRAY_BUFFER, a.Bytes(), webgl.STATIC_DRAW)
	} else {
		// Some slack spares a dragged slider a copy at every step.
		a.capacity += count / 8
		spare := gl.CreateBuffer(a.Buffer.Label + ".spare")
		gl.BindBuffer(webgl.COPY_READ_BUFFER, spare)
		gl.BufferDataSize(webgl.COPY_READ_BUFFER, kept, webgl.STREAM_DRAW)
		gl.CopyBufferSubData(webgl.ARRAY_BUFFER, webgl.COPY_READ_BUFFER, 0, 0, kept)
		gl.BufferDataSize(webgl.ARRAY_BUFFER, a.Bytes(), webgl.STATIC_DRAW)
		gl.CopyBufferSubData(webgl.COPY_READ_BUFFER, webgl.ARRAY_BUFFER, 0, 0, kept)
		gl.Delete(spare.Object)
	}
	// Until a copy has finished, Metal answers each upload by copying the whole buffer again.
	if a.Bytes() > quickBytes || kept > 0 {
		a.cleared = gl.FenceSync(a.Buffer.Label + ".cleared")
		gl.Flush()
	}
}

// Fill generates and uploads whichever of the first count elements are missing,
// for as long as more allows. It returns the share that is ready, 1 when done.
func (a *Array[T]) Fill(count int, more func() bool, generate func(into []T, first int)) (float64, error) {
	if ready, err := a.Reserve(count); !ready {
		return 0, err
	}
	if a.filled < count {
		a.gl.BindBuffer(webgl.ARRAY_BUFFER, a.Buffer)
	}
	for a.filled < count {
		piece := a.piece[:min(len(a.piece), count-a.filled)]
		generate(piece, a.filled)
		a.gl.BufferSubData(webgl.ARRAY_BUFFER, a.filled*a.Stride(), webgl.Bytes(piece))
		a.filled += len(piece)
		if !more() {
			break
		}
	}
	return min(float64(a.filled)/float64(count), 1), nil
}
