package gltf

import "instancinglab/internal/model"

// pose is how a primitive's vertices get into the world.
type pose struct {
	points, normals matrix
	// joints, if not nil, take the place of both.
	joints []matrix
	morphs []morph
}

// place adds each copy of a mesh to the draft.
func (r *reader) place(p *placement) {
	for index := range p.copies {
		points := p.matrixOfCopy(index)
		for place, primitive := range p.primitives {
			posed, mirrored := pose{points: points, normals: points.forNormals(), morphs: p.morphs[place]}, points.mirrors()
			if p.skin != none && len(primitive.influences) > 0 {
				posed.joints = r.skins[p.skin]
				mirrored = posed.joints[0].mirrors()
			}
			r.addFaces(primitive, &posed, mirrored)
			r.job.Advance(0, 10)
		}
	}
}

// addFaces takes only the vertices that faces use. Many primitives may share
// one long accessor, and each must cost no more than its own triangles.
func (r *reader) addFaces(p *primitive, posed *pose, mirrored bool) {
	if missing := p.positions.count - len(r.placed); missing > 0 {
		r.placed = append(r.placed, make([]int32, missing)...)
	}
	earlier := int32(r.Positions.Length)
	for triangle := range p.triangles {
		corners, work := p.cornersOf(triangle), 5
		if mirrored {
			corners[1], corners[2] = corners[2], corners[1]
		}
		r.Faces.Add(model.Face{First: int32(r.Corners.Length), Count: 3, Material: uint16(p.material)})
		for _, corner := range corners {
			vertex := p.vertexAt(corner)
			if r.placed[vertex] <= earlier {
				r.addVertex(p, vertex, posed)
				r.placed[vertex], work = int32(r.Positions.Length), work+10+4*len(posed.morphs)
			}
			position := r.placed[vertex]
			r.Corners.Add(model.Corner{position, position, position})
		}
		r.job.Advance(1, work)
	}
}

func (r *reader) addVertex(p *primitive, vertex int, posed *pose) {
	if posed.joints != nil {
		posed.blend(p, vertex)
	}
	var position, normal [3]float64
	var uv [2]float64
	p.positions.read(vertex, position[:])
	p.normals.read(vertex, normal[:])
	p.uvs.read(vertex, uv[:])
	for _, each := range posed.morphs {
		each.positions.addTo(&position, vertex, each.weight)
		each.normals.addTo(&normal, vertex, each.weight)
	}

	point := posed.points.point(vectorOf(position[:]))
	if !fits(point) {
		p.entry.member("attributes").member("POSITION").refuse(model.BadValue)
	}
	direction := posed.normals.direction(vectorOf(normal[:])).Unit()
	if !fits(direction) {
		direction = model.Vector{}
	}
	if !model.Fits(uv[0]) || !model.Fits(uv[1]) {
		uv = [2]float64{}
	}
	r.Positions.Add(point)
	r.Normals.Add(direction.Float32())
	r.UVs.Add([2]float32{float32(uv[0]), float32(uv[1])})

	color := model.Opaque
	if p.colors != nil {
		written := [4]float64{3: 1}
		p.colors.read(vertex, written[:])
		if r.screen == nil {
			r.screen = newScreenBytes()
		}
		color = r.screen.colorOf(&written)
		if r.Materials[p.material].Cutoff == 0 {
			color[3] = 255
		}
		r.SetColor(color)
	}
	alpha := &r.Materials[p.material].VertexAlpha
	alpha[0], alpha[1] = min(alpha[0], color[3]), max(alpha[1], color[3])
}

// blend mixes the joints that move a vertex. One with no weight follows the first.
func (posed *pose) blend(p *primitive, vertex int) {
	var sum matrix
	total := 0.0
	for _, influence := range p.influences {
		var joints, weights [4]float64
		influence[0].read(vertex, joints[:])
		influence[1].read(vertex, weights[:])
		for place, joint := range joints {
			if weights[place] <= 0 {
				continue
			}
			if !(joint >= 0 && joint < float64(len(posed.joints))) {
				influence[0].entry.refuse(model.OutOfBounds)
			}
			sum.add(&posed.joints[int(joint)], weights[place])
			total += weights[place]
		}
	}
	posed.points = posed.joints[0]
	if total > 0 {
		posed.points = matrix{}
		posed.points.add(&sum, 1/total)
	}
	posed.normals = posed.points.forNormals()
}
