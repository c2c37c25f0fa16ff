package paths

import (
	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/lab"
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
	kept     belt.MatrixList
	ring     scene.Belt
	motion   scene.Motion
	orbiting bool
	count    int
	scratch  []render.Matrix
	moved    render.Matrix
}

// prepare is for the paths that have nowhere on the GPU to keep matrices.
func (m *cpuMatrices) prepare(frame *lab.Frame, more func() bool) (float64, error) {
	if belt.Orbits(frame) {
		return 1, nil
	}
	return m.kept.Prepare(frame, more)
}

func (m *cpuMatrices) startFrame(frame *lab.Frame) {
	m.ring, m.motion, m.orbiting, m.count = belt.Of(frame), belt.MotionOf(frame), belt.Orbits(frame), frame.Count
}

// at is valid until the next call.
func (m *cpuMatrices) at(index int) *render.Matrix {
	if m.orbiting {
		return m.move(index)
	}
	return m.kept.At(index)
}

func (m *cpuMatrices) move(index int) *render.Matrix {
	m.moved = m.ring.Matrix(m.ring.Rock(index), &m.motion)
	return &m.moved
}

// piece works out the matrices from first on, up to most of them. They are
// valid until the next call.
func (m *cpuMatrices) piece(first, most int) []render.Matrix {
	if len(m.scratch) < most {
		m.scratch = make([]render.Matrix, most)
	}
	piece := m.scratch[:min(most, m.count-first)]
	m.ring.Matrices(piece, first, &m.motion)
	return piece
}

// pathBuffer is a buffer of matrices. It is filled once for a still belt, and
// left for Draw to fill while the rocks orbit.
type pathBuffer struct {
	*belt.MatrixBuffer
	// batch is the multiple to which its length is rounded up.
	batch int
}

func newPathBuffer(gl *webgl.Context, batch int) *pathBuffer {
	return &pathBuffer{belt.NewMatrixBuffer(gl), batch}
}

func (b *pathBuffer) bytes(rocks int) int {
	return batchesOf(rocks, b.batch) * b.batch * render.MatrixBytes
}

func (b *pathBuffer) prepare(frame *lab.Frame, more func() bool) (float64, error) {
	if belt.Orbits(frame) {
		b.Forget()
	}
	if ready, err := b.Reserve(batchesOf(frame.Target, b.batch) * b.batch); !ready {
		return 0, err
	}
	if belt.Orbits(frame) {
		return 1, nil
	}
	return b.Prepare(frame, more)
}

// staticUpload remembers how much of a still belt a path has uploaded.
type staticUpload struct {
	ring   scene.Belt
	filled int
}

// upTo calls upload, which returns the rock that it got to, until count rocks
// are there or more says to stop. It returns the share that is ready.
func (r *staticUpload) upTo(frame *lab.Frame, count int, more func() bool, upload func(first int) (end int)) float64 {
	if ring := belt.Of(frame); ring != r.ring || belt.Orbits(frame) {
		r.ring, r.filled = ring, 0
	}
	for r.filled < count && !belt.Orbits(frame) {
		r.filled = upload(r.filled)
		if r.filled < count && !more() {
			return float64(r.filled) / float64(count)
		}
	}
	return 1
}
