package obj

import "strconv"

func (b *builder) corner(f *face, index int) *corner {
	return b.geometry.corners.at(int(f.first) + index)
}

func (b *builder) position(c *corner) *vector {
	return b.geometry.positions.at(int(c[positionSlot]) - 1)
}

// writtenNormal is zero if the file gives the corner no usable normal.
func (b *builder) writtenNormal(c *corner) vector {
	if c[normalSlot] == 0 {
		return vector{}
	}
	return widen(b.geometry.normals.at(int(c[normalSlot]) - 1))
}

// bound checks a face's indices and grows the bounding box round it.
func (b *builder) bound(f *face) error {
	g := b.geometry
	for index := range int(f.count) {
		c := b.corner(f, index)
		if int(c[positionSlot]) > g.positions.length || int(c[uvSlot]) > g.uvs.length ||
			int(c[normalSlot]) > g.normals.length {
			return b.outOfRange(f, c)
		}
		if state := &b.states[c[positionSlot]]; !state.used {
			state.used = true
			position := b.position(c)
			stretch(&b.low.x, &b.high.x, position.x)
			stretch(&b.low.y, &b.high.y, position.y)
			stretch(&b.low.z, &b.high.z, position.z)
		}
		b.smooths = b.smooths || f.group != 0 && b.writtenNormal(c) == vector{}
	}
	b.work += int(f.count)
	return nil
}

func (b *builder) outOfRange(f *face, c *corner) error {
	slot := 0
	for int(c[slot]) <= b.geometry.lengths()[slot] {
		slot++
	}
	return place{b.file, int(f.line)}.problem(IndexOutOfRange, slotKeywords[slot]+" "+strconv.Itoa(int(c[slot])))
}

// stretch avoids min and max, which WebAssembly calls as functions for floats.
func stretch(low, high *float64, value float64) {
	if value < *low {
		*low = value
	}
	if value > *high {
		*high = value
	}
}

// reach grows the radius to a position, if a face uses it.
func (b *builder) reach(index int) {
	offset := b.geometry.positions.at(index).minus(b.centre)
	if square := offset.dot(offset); b.states[index+1].used && square > b.radiusSquare {
		b.radiusSquare = square
	}
}

// gather puts a face's positions in b.points and returns its normal.
func (b *builder) gather(f *face) vector {
	b.points = b.points[:0]
	for index := range int(f.count) {
		b.points = append(b.points, *b.position(b.corner(f, index)))
	}
	b.work += 2 * int(f.count)
	return faceNormal(b.points)
}

// smooth adds a face to the normals of its smoothing group.
func (b *builder) smooth(f *face) {
	if f.group == 0 {
		return
	}
	normal := b.gather(f)
	for index := range b.points {
		weight := cornerAngle(b.points, index, normal)
		b.smoother.add(b.corner(f, index)[positionSlot], f.group, normal.times(weight))
	}
	b.work += 3 * int(f.count)
}

// emit writes a face's vertices and triangles.
func (b *builder) emit(f *face) {
	b.points, b.welded = b.points[:0], b.welded[:0]
	var flat vector
	if f.count > 3 {
		flat = b.gather(f)
	}
	for index := range int(f.count) {
		c := b.corner(f, index)
		state := &b.states[c[positionSlot]]
		if !state.reusable || state.uv != c[uvSlot] || state.normal != c[normalSlot] || state.group != f.group {
			normal := b.sharedNormal(f, c)
			state.reusable = normal != vector{}
			if !state.reusable {
				if len(b.points) == 0 {
					flat = b.gather(f)
				}
				normal = flat
			}
			state.uv, state.normal, state.group = c[uvSlot], c[normalSlot], f.group
			state.vertex = b.addVertex(c, normal)
		}
		b.welded = append(b.welded, state.vertex)
	}
	b.work += int(f.count)
	indices := b.indices[b.cursors[f.part]:]
	b.cursors[f.part] += 3 * (int(f.count) - 2)
	if f.count == 3 {
		indices[0], indices[1], indices[2] = b.welded[0], b.welded[1], b.welded[2]
		return
	}
	for index, corner := range b.clipper.triangulate(b.points, flat) {
		indices[index] = b.welded[corner]
	}
	b.work += 4*int(f.count) + b.clipper.visits/3
}

// sharedNormal returns the file's normal, else the smoothing group's, else zero.
func (b *builder) sharedNormal(f *face, c *corner) vector {
	if written := b.writtenNormal(c); written != (vector{}) || f.group == 0 {
		return written
	}
	return b.smoother.normal(c[positionSlot], f.group)
}

func (b *builder) addVertex(c *corner, normal vector) uint32 {
	if normal == (vector{}) {
		normal.y = 1 // a face of no area shows nothing, but a shader normalises this
	}
	var uv [2]float32
	if c[uvSlot] != 0 {
		uv = *b.geometry.uvs.at(int(c[uvSlot]) - 1)
	}
	position := b.position(c).minus(b.centre).times(b.scale)
	b.work += 5
	return b.welder.weld(&vertex{
		float32(position.x), float32(position.y), float32(position.z),
		float32(normal.x), float32(normal.y), float32(normal.z),
		uv[0], uv[1],
	})
}
