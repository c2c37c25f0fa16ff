package belt

import (
	"instancinglab/internal/lab"
	"instancinglab/internal/render"
	"instancinglab/scene"
	"instancinglab/webgl"
)

// MatrixBuffer keeps the matrices of a belt at rest in a GPU buffer.
type MatrixBuffer struct {
	*render.Array[render.Matrix]
	ring scene.Belt
}

// NewMatrixBuffer makes an empty one.
func NewMatrixBuffer(gl *webgl.Context) *MatrixBuffer {
	return &MatrixBuffer{Array: render.NewArray[render.Matrix](gl, "instanceVBO")}
}

// Prepare uploads only the rocks that are new, unless the belt itself changed.
func (m *MatrixBuffer) Prepare(frame *lab.Frame, more func() bool) (float64, error) {
	if ring := Of(frame); ring != m.ring {
		m.ring = ring
		m.Forget()
	}
	if ready, err := m.Reserve(frame.Target); !ready {
		return 0, err
	}
	return m.Fill(frame.Count, more, func(into []render.Matrix, first int) {
		m.ring.Matrices(into, first, &scene.Motion{})
	})
}

// A MatrixList keeps 16 MiB of matrices at most. A million would take 61 MiB, and
// WebAssembly never gives memory back.
const blockSize, mostBlocks = 2048, 128

// MatrixList keeps the matrices of a belt at rest in Go's memory, so that a
// loop is timed for its calls and not for its arithmetic.
type MatrixList struct {
	ring   scene.Belt
	blocks [mostBlocks]*[blockSize]render.Matrix
	filled int
	// spare holds the last matrix that was asked for beyond those kept.
	spare render.Matrix
}

// Prepare makes those that the frame needs and that are not there yet.
func (m *MatrixList) Prepare(frame *lab.Frame, more func() bool) (float64, error) {
	if ring := Of(frame); ring != m.ring {
		m.ring, m.filled = ring, 0
	}
	wanted := min(frame.Count, mostBlocks*blockSize)
	for m.filled < wanted {
		block := &m.blocks[m.filled/blockSize]
		if *block == nil {
			*block = new([blockSize]render.Matrix)
		}
		m.ring.Matrices((*block)[:], m.filled, &scene.Motion{})
		m.filled += blockSize
		if !more() {
			break
		}
	}
	return min(float64(m.filled)/float64(wanted), 1), nil
}

// At is a rock's matrix, valid until the next call.
func (m *MatrixList) At(index int) *render.Matrix {
	if index < m.filled {
		return &m.blocks[index/blockSize][index%blockSize]
	}
	return m.beyond(index)
}

func (m *MatrixList) beyond(index int) *render.Matrix {
	m.spare = m.ring.Matrix(m.ring.Rock(index), &scene.Motion{})
	return &m.spare
}
