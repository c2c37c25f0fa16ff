package obj

import "math"

// workPerStep is about 10 ms of WebAssembly, in units of one corner visited by
// the cheapest pass. Counting work keeps Step the same on every machine.
const workPerStep = 150_000

// The passes, in order.
const (
	boundPass  = iota // over faces
	radiusPass        // over positions
	smoothPass        // over faces, if any normal needs smoothing
	emitPass          // over faces
	copyPass          // over vertices
	passCount
)

// passStarts is the progress at which each pass begins.
var passStarts = [passCount + 1]float64{0, 0.15, 0.2, 0.4, 0.95, 1}

// builder turns parsed geometry into vertices and indices, a slice at a time.
type builder struct {
	file     string
	geometry *geometry
	pass     int
	next     int // how far the pass has got
	length   int // how far it has to go
	work     int

	states       []positionState // indexed like corners, from 1
	low, high    vector
	centre       vector
	radiusSquare float64
	scale        float64
	smooths      bool // some corner in a smoothing group has no normal

	smoother smoother
	clipper  clipper
	welder   welder
	points   []vector // of the face in hand
	welded   []uint32 // likewise
	cursors  []int    // where each part's next triangle goes

	vertices []float32
	indices  []uint32
}

// positionState remembers the last vertex made at a position. On a smooth mesh
// five corners in six repeat it, and skip the arithmetic and the welder.
type positionState struct {
	uv, normal     int32
	group, vertex  uint32
	used, reusable bool
}

func newBuilder(parsed *parser) *builder {
	infinity := math.Inf(1)
	b := &builder{
		file:     parsed.file,
		geometry: &parsed.geometry,
		length:   parsed.geometry.faces.length,
		states:   make([]positionState, parsed.geometry.positions.length+1),
		low:      vector{infinity, infinity, infinity},
		high:     vector{-infinity, -infinity, -infinity},
		indices:  make([]uint32, 3*parsed.triangles),
	}
	first := 0
	for _, usage := range parsed.usages {
		b.cursors = append(b.cursors, first)
		first += 3 * usage.triangles
	}
	return b
}

func (b *builder) done() bool {
	return b.pass == passCount
}

func (b *builder) progress() float64 {
	start, end := passStarts[b.pass], passStarts[b.pass+1]
	return start + (end-start)*float64(b.next)/float64(b.length)
}

func (b *builder) step() error {
	for b.work = 0; b.work < workPerStep && !b.done(); b.work++ {
		switch b.pass {
		case boundPass:
			if err := b.bound(b.geometry.faces.at(b.next)); err != nil {
				return err
			}
		case radiusPass:
			b.reach(b.next)
		case smoothPass:
			b.smooth(b.geometry.faces.at(b.next))
		case emitPass:
			b.emit(b.geometry.faces.at(b.next))
		case copyPass:
			b.vertices = append(b.vertices, b.welder.vertices.at(b.next)[:]...)
		}
		if b.next++; b.next == b.length {
			if err := b.startNextPass(); err != nil {
				return err
			}
		}
	}
	return nil
}

func (b *builder) startNextPass() error {
	b.pass, b.next, b.length = b.pass+1, 0, b.geometry.faces.length
	switch b.pass {
	case radiusPass:
		b.centre = b.low.plus(b.high).times(0.5)
		b.length = b.geometry.positions.length
	case smoothPass:
		if !b.smooths {
			return b.startNextPass()
		}
		b.smoother = newSmoother(b.geometry.positions.length)
	case emitPass:
		if b.radiusSquare < smallestSquare {
			return place{file: b.file}.problem(NoSize, "")
		}
		b.scale = 1 / math.Sqrt(b.radiusSquare)
		b.welder = newWelder(b.geometry.corners.length)
	case copyPass:
		// Let go first, so that the collector can reuse the space.
		*b.geometry, b.states, b.smoother, b.welder.slots = geometry{}, nil, smoother{}, nil
		b.length = b.welder.vertices.length
		b.vertices = make([]float32, 0, len(vertex{})*b.length)
	}
	return nil
}
