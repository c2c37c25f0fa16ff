package lab

import (
	"instancinglab/internal/render"
	"instancinglab/scene"
)

// matrix is an mgl32.Mat4 without its methods. As a type argument or in an
// interface, Mat4 links its String method and with it fmt: 100 KB to download.
type matrix = [16]float32

// matrixBytes is the size of a mat4: sixteen floats.
const matrixBytes = 64

// matrixBuffer keeps the matrices of a belt at rest in a GPU buffer.
type matrixBuffer struct {
	*render.Array[matrix]
	belt scene.Belt
}

// prepare uploads only the rocks that are new, unless the belt itself changed.
func (m *matrixBuffer) prepare(frame *Frame, more func() bool) (float64, error) {
	if belt := frame.belt(); belt != m.belt {
		m.belt = belt
		m.Forget()
	}
	if ready, err := m.Reserve(frame.Heading); !ready {
		return 0, err
	}
	return m.Fill(frame.Count, more, func(into []matrix, first int) {
		m.belt.Matrices(into, first, &scene.Motion{})
	})
}

// matrixList keeps the matrices of a belt at rest in Go's memory, so that a
// loop is timed for its calls and not for its arithmetic.
type matrixList struct {
	belt   scene.Belt
	blocks [128]*[2048]matrix
	filled int
}

// prepare keeps 16 MiB of matrices at most. A million would take 61 MiB, and
// WebAssembly never gives memory back.
func (m *matrixList) prepare(frame *Frame, more func() bool) (float64, error) {
	if belt := frame.belt(); belt != m.belt {
		m.belt, m.filled = belt, 0
	}
	const blockSize = len(m.blocks[0])
	wanted := min(frame.Count, len(m.blocks)*blockSize)
	for m.filled < wanted {
		block := &m.blocks[m.filled/blockSize]
		if *block == nil {
			*block = new([blockSize]matrix)
		}
		m.belt.Matrices((*block)[:], m.filled, &scene.Motion{})
		m.filled += blockSize
		if !more() {
			break
		}
	}
	return min(float64(m.filled)/float64(wanted), 1), nil
}

// at is a rock's matrix, made on the spot if it is beyond those kept.
func (m *matrixList) at(index int) matrix {
	const blockSize = len(m.blocks[0])
	if index < m.filled {
		return m.blocks[index/blockSize][index%blockSize]
	}
	return m.belt.Matrix(m.belt.Rock(index), &scene.Motion{})
}
