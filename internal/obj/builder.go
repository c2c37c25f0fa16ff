package obj

import (
	"math"
	"strconv"
)

// workPerStep is about 10 ms of WebAssembly, in units of one corner visited by
// the cheapest pass. Counting work keeps Step the same on every machine.
const workPerStep = 120_000

// The passes, in order. All but the last visit every face.
const (
	boundPass = iota
	measurePass
	emitPass
	copyPass
	passCount
)

// passStarts is the progress at which each pass begins.
var passStarts = [passCount + 1]float64{0, 0.1, 0.35, 0.95, 1}

// builder turns parsed geometry into vertices and indices, a slice at a time.
type builder struct {
	file     string
	geometry *geometry
	pass     int
	next     int // the face or vertex that the pass has reached
	work     int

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

func newBuilder(parsed *parser) *builder {
	infinity := math.Inf(1)
	b := &builder{
		file:     parsed.file,
		geometry: &parsed.geometry,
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

func (b *builder) passLength() int {
	if b.pass == copyPass {
		return b.welder.vertices.length
	}
	return b.geometry.faces.length
}

func (b *builder) progress() float64 {
	start, end := passStarts[b.pass], passStarts[b.pass+1]
	return start + (end-start)*float64(b.next)/float64(b.passLength())
}

func (b *builder) step() error {
	for b.work = 0; b.work < workPerStep && !b.done(); {
		switch b.pass {
		case boundPass:
			if err := b.bound(b.geometry.faces.at(b.next)); err != nil {
				return err
			}
		case measurePass:
			b.measure(b.geometry.faces.at(b.next))
		case emitPass:
			b.emit(b.geometry.faces.at(b.next))
		case copyPass:
			b.vertices = append(b.vertices, b.welder.vertices.at(b.next)[:]...)
			b.work++
		}
		if b.next++; b.next == b.passLength() {
			if err := b.startNextPass(); err != nil {
				return err
			}
		}
	}
	return nil
}

func (b *builder) startNextPass() error {
	b.pass, b.next = b.pass+1, 0
	switch b.pass {
	case measurePass:
		b.centre = b.low.plus(b.high).times(0.5)
		if b.smooths {
			b.smoother = newSmoother(b.geometry.positions.length)
		}
	case emitPass:
		if b.radiusSquare < smallestSquare {
			return place{file: b.file}.problem(NoSize, "")
		}
		b.scale = 1 / math.Sqrt(b.radiusSquare)
		b.welder = newWelder(b.geometry.corners.length)
	case copyPass:
		// Let go first, so that the collector can reuse the space.
		*b.geometry, b.smoother, b.welder.slots = geometry{}, smoother{}, nil
		b.vertices = make([]float32, 0, len(vertex{})*b.welder.vertices.length)
	}
	return nil
}

func (b *builder) corner(f *face, index int) *corner {
	return b.geometry.corners.at(int(f.first) + index)
}

func (b *builder) position(c *corner) *vector {
	return b.geometry.positions.at(int(c[positionSlot]) - 1)
}

// writtenNormal is zero if the file gives the corner no usable normal.
func (b *builder) writtenNormal(c *corner) [3]float32 {
	if c[normalSlot] == 0 {
		return [3]float32{}
	}
	return *b.geometry.normals.at(int(c[normalSlot]) - 1)
}

// bound checks a face's indices and grows the bounding box round it.
func (b *builder) bound(f *face) error {
	lengths := b.geometry.lengths()
	for index := range int(f.count) {
		corner := b.corner(f, index)
		for slot, value := range corner {
			if int(value) > lengths[slot] {
				detail := slotKeywords[slot] + " " + strconv.Itoa(int(value))
				return place{b.file, int(f.line)}.problem(IndexOutOfRange, detail)
			}
		}
		for axis, value := range b.position(corner) {
			if value < b.low[axis] {
				b.low[axis] = value
			}
			if value > b.high[axis] {
				b.high[axis] = value
			}
		}
		b.smooths = b.smooths || f.group != 0 && b.writtenNormal(corner) == [3]float32{}
	}
	b.work += int(f.count)
	return nil
}

// gather puts a face's centred positions in b.points.
func (b *builder) gather(f *face) {
	b.points = b.points[:0]
	for index := range int(f.count) {
		b.points = append(b.points, b.position(b.corner(f, index)).minus(b.centre))
	}
}

// measure finds the radius, and adds a face to the smooth normals round it.
func (b *builder) measure(f *face) {
	b.gather(f)
	for _, point := range b.points {
		if square := point.dot(point); square > b.radiusSquare {
			b.radiusSquare = square
		}
	}
	b.work += int(f.count)
	if !b.smooths || f.group == 0 {
		return
	}
	normal := faceNormal(b.points)
	for index := range b.points {
		weight := cornerAngle(b.points, index, normal)
		b.smoother.add(b.corner(f, index)[positionSlot], f.group, normal.times(weight))
	}
	b.work += 4 * int(f.count)
}

// emit writes a face's vertices and triangles.
func (b *builder) emit(f *face) {
	b.gather(f)
	flat := faceNormal(b.points)
	b.welded = b.welded[:0]
	for index, point := range b.points {
		corner := b.corner(f, index)
		position, normal := point.times(b.scale).narrow(), b.normal(f, corner, flat)
		var uv [2]float32
		if corner[uvSlot] != 0 {
			uv = *b.geometry.uvs.at(int(corner[uvSlot]) - 1)
		}
		b.welded = append(b.welded, b.welder.weld(&vertex{
			position[0], position[1], position[2], normal[0], normal[1], normal[2], uv[0], uv[1],
		}))
	}
	for _, index := range b.clipper.triangulate(b.points, flat) {
		b.indices[b.cursors[f.part]] = b.welded[index]
		b.cursors[f.part]++
	}
	b.work += 6*int(f.count) + b.clipper.visits/8
}

// normal returns the first that has a direction: the file's, the smoothing
// group's, the face's.
func (b *builder) normal(f *face, c *corner, flat vector) [3]float32 {
	if written := b.writtenNormal(c); written != [3]float32{} {
		return written
	}
	if f.group != 0 {
		if smooth := b.smoother.normal(c[positionSlot], f.group); smooth != (vector{}) {
			return smooth.narrow()
		}
	}
	if flat == (vector{}) {
		return [3]float32{0, 1, 0} // a face of no area shows nothing, but a shader normalises this
	}
	return flat.narrow()
}
