package model

import "instancinglab/scene"

// builder turns a draft's faces into vertices and indices.
type builder struct {
	*Draft
	job  *Job
	file Place

	states []positionState // indexed like corners, from 1
	turn   rotation
	centre Vector
	scale  float64

	smoother smoother
	clipper  clipper
	welder   welder
	points   []Vector // of the face in hand
	welded   []uint32 // likewise
	cursors  []int    // where each material's next triangle goes
	indices  []uint32
	colored  bool
}

// positionState remembers the last vertex made at a position. On a smooth mesh
// five corners in six repeat it, and skip the arithmetic and the welder.
type positionState struct {
	uv, normal     int32
	group, vertex  uint32
	material       uint16
	used, reusable bool
}

// build gives a mesh whose indices are grouped by material. It empties the
// draft's geometry.
func build(job *Job, file Place, draft *Draft, turn rotation) *scene.Model {
	if draft.Triangles == 0 {
		job.Refuse(file, NoFaces, "")
	}
	b := &builder{Draft: draft, job: job, file: file, turn: turn, states: make([]positionState, draft.Positions.Length+1)}
	smooths := b.fit()
	if !b.hasArea() {
		job.Refuse(file, NoArea, "")
	}
	if smooths {
		b.smoother = newSmoother(b.Positions.Length)
		b.eachFace(0.4, b.smooth)
	}

	first := 0
	for _, material := range draft.Materials {
		b.cursors = append(b.cursors, first)
		first += 3 * material.Triangles
	}
	b.indices, b.welder = make([]uint32, first), newWelder(b.Corners.Length)
	b.eachFace(1, b.emit)

	// Let go first, so that the collector can reuse the space.
	b.Geometry, b.states, b.smoother, b.welder.slots = Geometry{}, nil, smoother{}, nil
	welded := &b.welder.vertices
	model := &scene.Model{Mesh: scene.Mesh{Vertices: make([]scene.Vertex, welded.Length), Indices: b.indices}}
	if b.colored {
		model.Colors = make([][4]uint8, welded.Length)
	}
	for index := range model.Vertices {
		model.Vertices[index] = welded.At(index).Vertex
		if b.colored {
			model.Colors[index] = welded.At(index).color
		}
		job.Advance(0, 1)
	}
	return model
}

// eachFace is a pass that ends at a share of the builder's progress. Its
// function returns the work that a face took.
func (b *builder) eachFace(share float64, visit func(*Face) (work int)) {
	b.job.Phase(ReadEnd+share*(buildEnd-ReadEnd), b.Faces.Length)
	for index := range b.Faces.Length {
		b.job.Advance(1, 1+visit(b.Faces.At(index)))
	}
}

func (b *builder) corner(f *Face, index int) *Corner { return b.Corners.At(int(f.First) + index) }

func (b *builder) position(c *Corner) *Vector { return b.Positions.At(int(c[PositionSlot]) - 1) }

// writtenNormal is zero if the file gives the corner no usable normal.
func (b *builder) writtenNormal(c *Corner) Vector {
	if c[NormalSlot] == 0 || int(c[NormalSlot]) > b.Normals.Length {
		return Vector{}
	}
	return widen(b.Normals.At(int(c[NormalSlot]) - 1))
}

// gather puts a face's positions in b.points and returns its normal.
func (b *builder) gather(f *Face) Vector {
	b.points = b.points[:0]
	for index := range int(f.Count) {
		b.points = append(b.points, *b.position(b.corner(f, index)))
	}
	return faceNormal(b.points)
}

// smooth adds a face to the normals of its smoothing group.
func (b *builder) smooth(f *Face) (work int) {
	if f.Group == 0 {
		return 0
	}
	normal := b.gather(f)
	for index := range b.points {
		weight := cornerAngle(b.points, index, normal)
		b.smoother.add(b.corner(f, index)[PositionSlot], f.Group, normal.Times(weight))
	}
	return 5 * int(f.Count)
}

// emit writes a face's vertices and triangles.
func (b *builder) emit(f *Face) (work int) {
	b.points, b.welded = b.points[:0], b.welded[:0]
	var flat Vector
	if f.Count > 3 {
		flat = b.gather(f)
	}
	for index := range int(f.Count) {
		c := b.corner(f, index)
		state := &b.states[c[PositionSlot]]
		if !state.reusable || state.uv != c[UVSlot] || state.normal != c[NormalSlot] ||
			state.group != f.Group || state.material != f.Material {
			normal := b.sharedNormal(f, c)
			state.reusable = normal != Vector{}
			if !state.reusable {
				if len(b.points) == 0 {
					flat = b.gather(f)
				}
				normal = flat
			}
			state.uv, state.normal, state.group, state.material = c[UVSlot], c[NormalSlot], f.Group, f.Material
			state.vertex = b.addVertex(c, normal, b.Materials[f.Material].Transform)
			work += 7
		}
		b.welded = append(b.welded, state.vertex)
	}
	indices := b.indices[b.cursors[f.Material]:]
	b.cursors[f.Material] += 3 * (int(f.Count) - 2)
	if f.Count == 3 {
		indices[0], indices[1], indices[2] = b.welded[0], b.welded[1], b.welded[2]
		return work + 3
	}
	for index, corner := range b.clipper.triangulate(b.points, flat) {
		indices[index] = b.welded[corner]
	}
	return work + 7*int(f.Count) + b.clipper.visits/3
}

// sharedNormal returns the file's normal, else the smoothing group's, else zero.
func (b *builder) sharedNormal(f *Face, c *Corner) Vector {
	if written := b.writtenNormal(c); written != (Vector{}) || f.Group == 0 {
		return written
	}
	return b.smoother.normal(c[PositionSlot], f.Group)
}

func (b *builder) addVertex(c *Corner, normal Vector, transform *UVTransform) uint32 {
	if normal == (Vector{}) {
		normal.Y = 1 // a face of no area shows nothing, but a shader normalises this
	}
	v := vertex{color: Opaque}
	v.Position = b.turn.apply(b.position(c).Minus(b.centre).Times(b.scale)).Float32()
	v.Normal = b.turn.apply(normal).Float32()
	if c[UVSlot] != 0 {
		v.UV = transform.apply(*b.UVs.At(int(c[UVSlot]) - 1))
	}
	if int(c[PositionSlot]) <= b.Colors.Length {
		v.color = *b.Colors.At(int(c[PositionSlot]) - 1)
		b.colored = b.colored || v.color != Opaque
	}
	return b.welder.weld(&v)
}

// apply bakes a transform in, so that no shader has to know of it.
func (t *UVTransform) apply(uv [2]float32) (moved [2]float32) {
	if t == nil {
		return uv
	}
	for axis, row := range t {
		if value := row[0]*float64(uv[0]) + row[1]*float64(uv[1]) + row[2]; Fits(value) {
			moved[axis] = float32(value)
		}
	}
	return moved
}
