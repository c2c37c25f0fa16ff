package millions

import (
	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/experiments/millions/cells"
	"instancinglab/internal/lab"
	"instancinglab/internal/render"
	"instancinglab/scene"
	"instancinglab/webgl"
)

const (
	// A rock's attributes follow a mesh's own, and are all that a point has.
	meshLocation  = 3
	pointLocation = 0
	// mostMatrices keeps the buffer under 200 MB.
	mostMatrices = 3_000_000
)

// instanceStore is the instance buffer of millions, in either format.
type instanceStore struct {
	gl     *webgl.Context
	buffer webgl.Buffer
	stride int
	// Exactly one of these is set.
	packed   *render.Array[cells.Instance]
	matrices *render.Array[render.Matrix]

	layout *cells.Layout
	ring   scene.Belt
}

func newInstanceStore(gl *webgl.Context, compact bool) *instanceStore {
	store := &instanceStore{gl: gl, layout: cells.NewLayout(0)}
	if compact {
		store.packed = render.NewArray[cells.Instance](gl, "belt.rocks")
		store.buffer, store.stride = store.packed.Buffer, store.packed.Stride()
	} else {
		store.matrices = render.NewArray[render.Matrix](gl, "instanceVBO")
		store.buffer, store.stride = store.matrices.Buffer, store.matrices.Stride()
	}
	return store
}

func (s *instanceStore) compact() bool { return s.packed != nil }

// prepare refills the buffer when the count changes, since every cell then
// starts somewhere else. Compact rocks outlast a change of radius or spread.
func (s *instanceStore) prepare(frame *lab.Frame, more func() bool) (float64, error) {
	ring, count := belt.Of(frame), frame.Count
	if s.compact() {
		ring = scene.Belt{Seed: ring.Seed}
	}
	stale := ring != s.ring || count != s.layout.Count()
	if stale {
		s.ring, s.layout = ring, cells.NewLayout(count)
	}
	if s.compact() {
		return refill(s.packed, stale, count, more, func(into []cells.Instance, first int) { s.layout.Instances(ring, into, first) })
	}
	return refill(s.matrices, stale, count, more, func(into []render.Matrix, first int) { s.layout.Matrices(ring, into, first) })
}

func refill[T any](array *render.Array[T], stale bool, count int, more func() bool, generate func([]T, int)) (float64, error) {
	if stale {
		array.Forget()
	}
	return array.Fill(count, more, generate)
}

// locations is how many a rock takes. Only points need its number.
func (s *instanceStore) locations(first int) int {
	switch {
	case !s.compact():
		return 4
	case first == pointLocation:
		return 3
	default:
		return 2
	}
}

// enable sets a rock's attributes up in the bound vertex array.
func (s *instanceStore) enable(first, divisor int) {
	s.gl.BindBuffer(webgl.ARRAY_BUFFER, s.buffer)
	for location := first; location < first+s.locations(first); location++ {
		s.gl.EnableVertexAttribArray(location)
		s.gl.VertexAttribDivisor(location, divisor)
	}
	s.point(first, 0, 1)
}

// point aims the attributes at every step-th rock from the given element on.
func (s *instanceStore) point(location, element, step int) {
	gl, stride, offset := s.gl, step*s.stride, element*s.stride
	if !s.compact() {
		for column := range 4 {
			gl.VertexAttribPointer(location+column, 4, webgl.FLOAT, false, stride, offset+16*column)
		}
		return
	}
	gl.VertexAttribPointer(location, 4, webgl.UNSIGNED_SHORT, false, stride, offset)
	gl.VertexAttribPointer(location+1, 4, webgl.UNSIGNED_BYTE, false, stride, offset+8)
	if location == pointLocation {
		gl.VertexAttribPointer(location+2, 1, webgl.FLOAT, false, stride, offset+12)
	}
}
