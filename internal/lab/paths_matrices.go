package lab

import (
	"instancinglab/internal/render"
	"instancinglab/scene"
	"instancinglab/webgl"
)

// uploadRocks is how many matrices are made and uploaded at a time, so that the
// CPU never holds those of a whole belt in motion.
const uploadRocks = 4096

// cpuMatrices gives a frame's matrices to the paths that send them from Go:
// kept while the belt is still, and worked out afresh while it moves.
type cpuMatrices struct {
	kept     matrixList
	belt     scene.Belt
	motion   scene.Motion
	orbiting bool
	count    int
	scratch  []matrix
}

// prepare is for the paths that have nowhere on the GPU to keep matrices.
func (m *cpuMatrices) prepare(frame *Frame, more func() bool) (float64, error) {
	if frame.rocksOrbit() {
		return 1, nil
	}
	return m.kept.prepare(frame, more)
}

func (m *cpuMatrices) startFrame(frame *Frame) {
	m.belt, m.motion, m.orbiting, m.count = frame.belt(), frame.motion(), frame.rocksOrbit(), frame.Count
}

func (m *cpuMatrices) at(index int) matrix {
	if m.orbiting {
		return m.belt.Matrix(m.belt.Rock(index), &m.motion)
	}
	return m.kept.at(index)
}

// piece works out the matrices from first on, up to most of them. They are
// valid until the next call.
func (m *cpuMatrices) piece(first, most int) []matrix {
	if len(m.scratch) < most {
		m.scratch = make([]matrix, most)
	}
	piece := m.scratch[:min(most, m.count-first)]
	m.belt.Matrices(piece, first, &m.motion)
	return piece
}

// pathBuffer is a buffer of matrices. It is filled once for a still belt, and
// left for Draw to fill while the rocks orbit.
type pathBuffer struct {
	matrixBuffer
	// batch is the multiple to which its length is rounded up.
	batch int
}

func newPathBuffer(gl *webgl.Context, batch int) *pathBuffer {
	return &pathBuffer{matrixBuffer{Array: render.NewArray[matrix](gl, "belt.matrices")}, batch}
}

func (b *pathBuffer) prepare(frame *Frame, more func() bool) (float64, error) {
	if frame.rocksOrbit() {
		b.Forget()
	}
	if ready, err := b.Reserve(batchesOf(frame.Heading, b.batch) * b.batch); !ready {
		return 0, err
	}
	if frame.rocksOrbit() {
		return 1, nil
	}
	return b.matrixBuffer.prepare(frame, more)
}

// restingFill remembers how much of a still belt a path has uploaded.
type restingFill struct {
	belt   scene.Belt
	filled int
}

// upTo calls upload, which returns the rock that it got to, until count rocks
// are there or more says to stop. It returns the share that is ready.
func (r *restingFill) upTo(frame *Frame, count int, more func() bool, upload func(first int) (end int)) float64 {
	if belt := frame.belt(); belt != r.belt || frame.rocksOrbit() {
		r.belt, r.filled = belt, 0
	}
	for r.filled < count && !frame.rocksOrbit() {
		r.filled = upload(r.filled)
		if r.filled < count && !more() {
			return float64(r.filled) / float64(count)
		}
	}
	return 1
}
